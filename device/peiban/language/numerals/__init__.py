"""The grammar of spoken numbers in each language. Use it through `numbers.spell_out`."""
