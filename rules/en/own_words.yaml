# What a caregiver may call each kind of word in words.txt. The keys are types of slots.yaml.
kinds:
  person: [person, persons, people, family, family names, relative, relatives, friend, friends]
  pet: [pet, pets]
  medicine: [medicine, medicines, medication, medications, drug, drugs]
  place: [place, places]
  food: [food, foods]
  pastime: [pastime, pastimes, hobby, hobbies]
  illness: [illness, illnesses]
  symptom: [symptom, symptoms]
  trouble: [trouble, troubles]
  body_part: [body part, body parts]
  care: [care]
  occasion: [occasion, occasions]
# The titles of a spreadsheet's two columns.
titles: [word, words, name, names, term, kind, type, category]
...
