# The numbers that safety replies give. They come from public pages, some at second hand:
# confirm them for the place where she lives. `[numbers]` in config.toml replaces any of them.
TW: {ambulance: "119", fire: "119", police: "110", distress: "1925", fraud: "165", protection: "113"}
CN: {ambulance: "120", fire: "119", police: "110", distress: "12356", fraud: "96110", protection: "110"}
US: {ambulance: "911", fire: "911", police: "911", distress: "988", fraud: "833-372-8311", protection: "1-800-677-1116"}
GB: {ambulance: "999", fire: "999", police: "999", distress: "116 123", fraud: "159", protection: "0808 808 8141"}
...
