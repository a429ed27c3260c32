import argparse
import logging
from dataclasses import fields

from training import backbone, dialogues
from training.thesis import experiment

parser = argparse.ArgumentParser(description=experiment.__doc__)
for field in fields(experiment.Plan):
    parser.add_argument("--" + field.name.replace("_", "-"), type=int, default=field.default)
plan = experiment.Plan(**vars(parser.parse_args()))
logging.basicConfig(format="%(asctime)s %(message)s")
experiment.log.setLevel(logging.INFO)
strict = [each for each in dialogues.read(dialogues.files("zh-TW")) if not each.free]
print(experiment.table(experiment.run(backbone.fetch("zh", 9, ()), strict, plan)))
