# The words by which a question finds a statement. `a < b` says that an a is also a b.
# "'s" is read as "is", and plurals and tenses are evened out.

# A question that names one of these is answered only by a statement that names the same.
who:
  husband < spouse: husband, hubby, my old man, man i married
  wife < spouse: wife, missus, woman i married
  spouse < husband wife: married to, partner, other half, better half, spouse
  son < child: son, my lad, our lad, my boy, our boy, eldest boy, youngest boy, eldest lad, youngest lad, stepson
  daughter < child: daughter, my girl, our girl, my lass, eldest girl, youngest girl, stepdaughter
  child: children, kids, my eldest, my youngest, my oldest, our eldest, our youngest
  grandson < grandchild: grandson, grand son, son is boy, daughter is boy, son is son, daughter is son, son is lad, daughter is lad, son is little boy, daughter is little boy
  granddaughter < grandchild: granddaughter, grand daughter, son is girl, daughter is girl, son is daughter, daughter is daughter, son is little girl, daughter is little girl
  childs_child < grandson granddaughter grandchild: son is youngest, son is eldest, daughter is youngest, daughter is eldest, son is little one, daughter is little one
  grandchild: grandchild, grandchildren, grandkid, grandbaby, grandbabies
  great_grandson < great_grandchild baby: great grandson
  great_granddaughter < great_grandchild baby: great granddaughter
  great_grandchild < baby: great grandchild, great grandchildren, great grandkid, great grandbaby
  baby: baby, little one, newborn, had a little girl, had a little boy, new arrival
  son_in_law: son in law, daughter is husband
  daughter_in_law: daughter in law, son is wife
  mother < parent: mother, mum, mom, mam, mama, mummy
  father < parent: father, dad, daddy, papa
  parent: parents
  mother_in_law: mother in law, husband is mother, wife is mother
  father_in_law: father in law, husband is father, wife is father
  grandmother: grandmother, grandma, granny, gran, nan, nana
  grandfather: grandfather, grandpa, grandad, granddad
  brother < sibling: brother, baby brother
  sister < sibling: sister, sis, baby sister
  sibling: sibling, brothers and sisters
  brother_in_law: brother in law, sister is husband
  sister_in_law: sister in law, brother is wife
  niece: niece, sister is girl, brother is girl, sister is daughter, brother is daughter
  nephew: nephew, sister is boy, brother is boy, sister is son, brother is son
  cousin: cousin
  aunt: aunt, auntie, aunty
  uncle: uncle
  godchild: godson, goddaughter
  friend: friend, pal, buddy, chum, mate, schoolfriend
  neighbour: neighbour, neighbor, next door, over the road, across the road, across the street, across the hall, two doors down, lady upstairs, man upstairs, lady downstairs, man downstairs
  carer < helper: carer, caregiver, aide, home help, care worker
  cleaner < helper: cleaner, cleaning lady, housekeeper, does my cleaning, does the cleaning, comes to clean, who cleans
  helper: helper, who helps, comes to help, comes in to help, girl who comes, woman who comes, lady who comes
  gardener: gardener, does my garden, does the garden, cuts the grass, cuts my grass, mows the lawn, mows my lawn
  vicar: vicar, priest, pastor, minister, rabbi, reverend
  postman: postman, mailman, postie
  landlord: landlord, landlady, warden
  dog < pet: dog, puppy, pup, terrier, spaniel, labrador, retriever, collie, poodle, beagle, dachshund, corgi, greyhound, whippet, westie, yorkie, jack russell, pug, mongrel, mutt, pooch, hound
  cat < pet: cat, kitten, kitty, tabby, tomcat, moggy, moggie, puss, ginger tom
  bird < pet: bird, budgie, canary, parrot, parakeet, cockatiel
  goldfish < pet: goldfish
  rabbit < pet: rabbit, bunny
  tortoise < pet: tortoise, turtle
  horse < pet: horse, pony
  pet: pet, animal
# She has many of these, so the death of one says nothing of the next that she mentions.
many: [child, grandchild, great_grandchild, baby, sibling, parent, cousin, friend, neighbour, helper, pet]
female: [wife, daughter, granddaughter, great_granddaughter, daughter_in_law, mother, mother_in_law, grandmother, sister, sister_in_law, niece, aunt]
male: [husband, son, grandson, great_grandson, son_in_law, father, father_in_law, grandfather, brother, brother_in_law, nephew, uncle]

thing:
  key: key, latchkey
  glasses: glasses, specs, spectacles, readers, bifocals, eyeglasses
  hearing_aid: hearing aid, deaf aid
  dentures: dentures, false teeth
  purse: purse, wallet, billfold
  handbag: handbag, pocketbook
  passport: passport
  bank_book: bank book, passbook, savings book, pension book, building society book
  cheque_book: cheque book, chequebook, checkbook, check book
  bank_card: bank card, debit card, credit card
  bus_pass: bus pass, travel pass
  cash: cash, emergency money, spare money, rainy day money, my money, the money, savings
  will: my will, the will
  deeds: deeds
  insurance: insurance, policy
  certificate: certificate
  ring: wedding ring, engagement ring, my ring, the ring, is ring, gold ring, diamond ring, wedding band
  necklace: necklace, pearls, locket, pendant
  brooch: brooch
  earrings: earrings
  watch: my watch, the watch, is watch, gold watch, pocket watch, wristwatch
  medals: medal
  remote: remote, clicker, zapper, tv control, telly control
  mobile: mobile, cell phone, cellphone, my phone
  charger: charger
  torch: torch, flashlight
  stick: walking stick, my stick, cane
  umbrella: umbrella, brolly
  album: album, photos, photographs
  address_book: address book
  scissors: scissors
  batteries: battery, batteries
  bins: bins, bin day, rubbish, garbage, trash, bin men
  boiler: boiler, furnace, gas man
  plumber: plumber
  electrician: electrician
  hair < appointment: hairdresser, barber, hair, perm, haircut, salon, shampoo and set
  vet < appointment: vet
  dentist < tooth appointment: dentist, dental, hygienist
  tooth < dentist appointment: tooth, teeth, filling
  eye < doctor appointment: eye, optician, optometrist, ophthalmologist, cataract, glaucoma, eyesight, sight test
  ear < doctor appointment: ears, audiologist, audiology, hearing test, hearing checked, hearing clinic, hearing appointment
  foot < doctor appointment: foot, feet, chiropodist, podiatrist, toenails, corns, bunion, chiropody
  heart < doctor appointment: heart, cardiologist, cardiology, cardiac, pacemaker, ticker
  knee: knee
  hip: hip
  physio < doctor appointment: physio, physiotherapist, physiotherapy, physical therapy, physical therapist
  jab < doctor appointment: jab, vaccine, vaccination, flu shot, booster
  blood_test < doctor appointment: blood test, bloods, blood taken, blood work, blood drawn
  scan < doctor appointment: scan, x ray, xray, mri, ultrasound
  operation < doctor appointment: operation, op
  nurse < doctor appointment: nurse
  doctor < appointment: doctor, dr, doc, gp, physician, consultant, specialist, hospital, clinic, surgery, surgeon, health centre, check up, checkup, outpatients, infirmary
  birthday: birthday, date of birth
  wedding: wedding, anniversary, married, marry, wed, tied the knot
  honeymoon: honeymoon

# Words that count as the same, and the sorts that a question may ask for.
idea:
  appointment: appointment, booked, booking, due at, seeing the
  medicine: medicine, medication, tablet, pill, prescription, drug, capsule
  antibiotic < medicine: antibiotic, penicillin, amoxicillin
  pressure: blood pressure, hypertension
  diabetes: diabetes, diabetic, blood sugar, insulin, metformin
  study: got into, got a place, university, uni, college, study, studies, studying, degree, course, student, school, graduate
  visit: visit, come, coming, came, pop in, pop round, drop by, drop in, stay, arrive, fly in, flying in, flying over
  trip: always went, went to the seaside, caravan, holiday, vacation, trip, cruise, travel, going away, getaway
  phone: phone, telephone, call me, rings, rang, number
  buy: buy, bought, purchase, shop, order
  gift: gave, give, given, present, gift, sent, brought
  meet: meet, met, courting, first saw
  car: car, drive, drove, motor, ford, morris, austin, chevy
  church: church, chapel, mass, service, synagogue
  club: club, class, lesson, group, session
  street: street, road, avenue, lane, address
  sport < pastime: team, football, soccer, cricket, rugby, baseball, support, united, rovers
  grow: grow, grew, plant, sow, garden, allotment, greenhouse
  instrument < pastime: instrument, piano, violin, fiddle, guitar, organ, accordion, cornet, trumpet, flute
  forces: army, navy, air force, raf, regiment, national service, served, stationed, posted, military, marines
  monday: monday
  tuesday: tuesday
  wednesday: wednesday
  thursday: thursday
  friday: friday
  saturday: saturday
  sunday: sunday
  town: london, manchester, liverpool, birmingham, glasgow, edinburgh, leeds, york, bristol, sheffield, newcastle, cardiff, belfast, dublin, brighton, oxford, cambridge, norwich, nottingham, leicester, aberdeen, hull, cornwall, devon, kent, yorkshire, scotland, wales, ireland, france, spain, italy, germany, australia, sydney, melbourne, perth, new zealand, canada, toronto, vancouver, america, the states, florida, california, texas, arizona, ohio, michigan, oregon, colorado, new york, chicago, boston, seattle, denver, phoenix, portland, atlanta, dallas, houston, detroit, dubai, singapore
  trade: nurse, teacher, doctor, engineer, driver, plumber, electrician, builder, joiner, carpenter, mechanic, farmer, miner, welder, secretary, typist, clerk, accountant, solicitor, lawyer, chef, cook, baker, butcher, seamstress, dressmaker, machinist, midwife, librarian, policeman, policewoman, police officer, fireman, firefighter, soldier, sailor, pilot, postman, pharmacist, dentist, vet, architect, manager, programmer, salesman, waitress, dinner lady, headmistress, headmaster, bookkeeper, hairdresser, paramedic, professor, lecturer, journalist, docker, fisherman, conductor, operator, receptionist, social worker
sort:
  food: food, eat, ate, eating, dish, meal, cook, treat, taste, recipe
  fruit < food: fruit, apple, banana, pear, peach, plum, grape, melon, cherry, strawberry, raspberry, mango, gooseberry, pineapple, oranges
  sweet < food: pudding, dessert, cake, sweets, biscuit, cookie, pie, crumble, trifle, tart, chocolate, toffee, ice cream, sponge, custard, candy
  drink: drink, tipple, tea, cuppa, brew, coffee, cocoa, horlicks, ovaltine, juice, sherry, whisky, whiskey, brandy, gin, port, stout, guinness, beer, wine, earl grey, lemonade
  colour: colour, color, shade, red, blue, green, yellow, purple, lilac, pink, mauve, turquoise, navy blue
  flower: flower, bloom, rose, tulip, daffodil, dahlia, geranium, sweet pea, orchid, lavender, sunflower, snowdrop, freesia, peony, lilies, carnation, violets, bluebell, hydrangea, chrysanthemum
  music: music, song, sing, singer, sang, hymn, tune, record, band, listen, voice, crooner, jazz, opera, sinatra, elvis
  screen: programme, program, show, telly, tv, television, watch, film, movie, soap, quiz, series, never miss, radio
  book: book, read, author, writer, novel
  pastime: hobby, pastime, game, play, spare time, for fun

# Two statements that differ within one of these groups are about different things.
apart:
  rank: {elder: "eldest, oldest, elder, older, big sister, big brother, firstborn", younger: "youngest, younger, little sister, little brother, baby sister, baby brother", middle: middle}
  lock: {car: car key, shed: "shed key, key to the shed, key for the shed", garage: "garage key, key to the garage, key for the garage", back: back door, front: "front door, house key"}
  meal: {breakfast: "breakfast, every morning, in the mornings", lunch: lunch, supper: "supper, dinner, bedtime, at night"}
  side: {left: "left knee, left hip, left eye, left ear", right: "right knee, right hip, right eye, right ear"}

# Phrases whose words would mislead.
ignored: a bit, playing up, glass of, hot dog, by heart, my heart is not, bless his heart, bless her heart, keep an eye, oh boy, in my hair, father christmas, mother is day, father is day, on foot, foot of the, to save my life

stop: a an the and or but so if then than that this these those there here it its i me my mine myself
  we us our you your he him his she her they them their is am are was were be been being do does did
  done have has had having will would shall should can could may might must not no yes of to in on at
  for from with by about as into out up down over off back again ever never always just now still
  very really quite too also only even all any some one thing things something anything what which
  who whom whose where when why how oh well dear love please now then say said tell told mention
  mentioned remember remind forget forgot forgotten think thought know knew recall go goes going went
  gone get gets got getting put puts putting keep keeps kept leave left hid hide hidden name names
  named call called calls live lives lived living like likes liked loves loved favourite favorite
  fond best most much many old new day days time times today yesterday tomorrow week next last other
  use used work works worked job make made take takes took see seen want little lovely nice good kind
  sort type earlier before ago while supposed meant exactly actually right sure safe place somewhere
  whereabouts round around because though year years bit lot come on let need find look looking
  enjoy prefer mind head life clean earth

given_names: adam alan albert alex alfie alfred alice alison amanda amelia amy andrew andy angela ann
  anna anne annie anthony archie arthur audrey ava barbara barry bella ben benjamin bernard bert beryl
  beth betty bob bobby brenda brian bruce carl carol caroline catherine charles charlie charlotte
  chloe chris christine christopher claire clara colin connor craig cyril dan daniel danny dave david
  debbie deborah denise dennis derek diane donald donna dora doreen doris dorothy doug douglas ed
  eddie edith edna edward eileen elaine eleanor elizabeth ella ellen ellie elsie emily emma eric
  ernest ernie ethan ethel eva evelyn evie fiona florence frances frank fred freddie freya gary geoff
  geoffrey george gerald gillian gladys gloria gordon grace graham greg hannah harold harriet harry
  helen henry herbert hilda howard ian irene isaac isabel isla jack jacob jake james jamie jane janet
  janice jason jean jeff jennifer jenny jessica jill jim jimmy joan joanne joe john jonathan joseph
  josh joshua joyce judith judy julia julie karen kate katherine kathleen kathy katie keith ken kenneth
  kevin larry laura lauren len leo leonard lewis liam lily linda lisa liz lois lorraine louise lucas
  lucy luke lynn mabel maggie margaret maria marie marilyn marion marjorie martha martin mary matthew
  maureen mavis max megan mia michael michelle mike mildred millie molly muriel nancy nathan neil
  nick nicola nigel noah nora norma norman oliver olivia oscar owen pam pamela patricia patrick paul
  paula pauline peggy pete peter philip phyllis priya rachel ralph raymond rebecca reg richard rita
  robert roger ron ronald ronnie rosie roy ruby ruth ryan sally sam samuel sandra sarah scott sean
  sharon sheila shirley simon sophia sophie stan stanley stephen steve steven stuart sue susan sylvia
  ted terry theo thomas tim toby tom tommy tony tracy trevor valerie vera victor vincent walter wendy
  wilf william winnie zoe
...
