# What a caregiver may call each kind of word in words.txt. The keys are types of slots.yaml.
# Both scripts are listed, since the list is read before any language is loaded.
kinds:
  person: [人, 人名, 人物, 家人, 親友, 亲友, 朋友]
  pet: [寵物, 宠物]
  medicine: [藥, 药, 藥名, 药名, 藥物, 药物, 藥品, 药品]
  place: [地方, 地名, 地點, 地点]
  food: [食物, 菜名]
  pastime: [嗜好, 愛好, 爱好, 興趣, 兴趣]
  illness: [疾病, 病名]
  symptom: [症狀, 症状]
  trouble: [困擾, 困扰]
  body_part: [部位, 身體部位, 身体部位]
  care: [照護, 照护]
  occasion: [節日, 节日]
# The titles of a spreadsheet's two columns.
titles: [詞, 词, 詞語, 词语, 詞彙, 词汇, 名稱, 名称, 名字, 種類, 种类, 類別, 类别, 類型, 类型]
...
