# Male, 21. Wheeze and a tight chest for two nights. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 899655353
answers:
- asks: what do we do for him | how would you treat the wheeze | does he need admitting
  answer: 'Treat it as asthma: measure his peak flow and saturations, and give a bronchodilator and a course of steroids. The severity and the response decide on admission, and the film doesn''t.'
- asks: is it asthma then | why is the film normal if he is wheezy | would asthma show on an xray
  answer: Asthma is the likeliest cause, and the film is usually normal in it, since narrowed small airways can't be seen. The diagnosis rests on the story, the peak flow and spirometry.
- asks: did he even need an xray | why film an asthmatic | what were they looking for
  answer: Most asthma attacks need no film. It is taken to look for a pneumothorax, mediastinal air, consolidation or collapse, when the attack is severe, there is pain or fever, or treatment isn't working.
- asks: are the lungs hyperinflated | how many ribs is too many | isnt that air trapping
  answer: The lungs are large, but the domes keep their curve, so this is a deep breath in a healthy young man. Flattened domes are the better sign of trapped air.
- asks: is the little ring a cavity | whats the circle above the right hilum | could that be bronchiectasis or cuffing
  answer: That ring is a normal bronchus seen end on, beside its artery. Its wall is pencil-thin and it is about as wide as the artery; a cuffed or dilated one would be thicker or wider.
  shows: a bronchus and its artery seen end on
- asks: is the white dot a nodule | whats the spot next to the ring | how do i tell an end on vessel from a nodule
  answer: The white spot is an artery seen end on. It is sharply round, as wide as the nearby vessels and paired with a bronchus, which a nodule would not be.
  shows: a bronchus and its artery seen end on
- asks: could he have a pneumothorax | is there any air in the mediastinum | what complications should i exclude
  answer: There is no pneumothorax or pneumomediastinum. Look for a pleural line at the apices, and for dark streaks along the mediastinum and in the neck, in any asthmatic with sudden pain.
- asks: does he need antibiotics | is there an infection | could it be pneumonia
  answer: There is no consolidation, and antibiotics aren't routine in an asthma attack, since most are set off by viruses.
- asks: what else causes wheeze at 21 | could it be a foreign body or anaphylaxis | whats the differential
  answer: After asthma, think of a viral bronchitis, an allergic reaction, smoking or vaping, vocal cord dysfunction and an inhaled object. An object tends to make one lung larger and darker than the other.
- asks: what do i tell him | how do i explain the result | what advice before he goes
  answer: 'You could say: "Your X-ray is normal, with no infection or air leak. This sounds like asthma, so we will treat that; come back at once if the inhaler isn''t helping."'
- asks: is it urgent | when would i worry about him | what are the danger signs
  answer: The film needs no action. Being unable to finish a sentence, a peak flow under half of his best, low saturations, a quiet chest or exhaustion need senior help at once.
- asks: whats the bubble under the left side | is that free gas | is the stomach meant to show
  answer: That is normal gas in the fundus of the stomach, seen on most erect films.
  shows: gas in the gastric fundus
