# The numbers that safety replies give. They come from public pages, some at second hand:
# confirm them for the place where she lives.
TW: {ambulance: "119", fire: "119", distress: "1925"}
CN: {ambulance: "120", fire: "119", distress: "12356"}
US: {ambulance: "911", fire: "911", distress: "988"}
GB: {ambulance: "999", fire: "999", distress: "116 123"}
...
