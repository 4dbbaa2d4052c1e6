# Female, 31. Night sweats and weight loss over two months. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 108432027
answers:
- asks: what next for her | does she need a ct | which tests would you send
  answer: Examine her nodes and spleen, and send a blood count, inflammatory markers, thyroid function and HIV and tuberculosis tests. If nothing explains two months of sweats and weight loss, she needs CT of the neck, chest, abdomen and pelvis.
- asks: can she still have lymphoma | does a normal film exclude hodgkins | could there be nodes i cant see
  answer: A normal film does not exclude lymphoma, which may be in the neck or abdomen alone, and modestly enlarged chest nodes don't alter the outline on a film. CT and a node biopsy are the tests.
- asks: could it still be tb | should she be isolated | do i send sputum
  answer: Tuberculosis outside the lungs, or with HIV, can leave the film normal. Ask about contacts and travel, and send sputum if she coughs; with clear lungs and no cough she is unlikely to be infectious.
- asks: where would nodes show if she had them | what would lymphoma look like | how do i know the hila arent bulky
  answer: Nodes make a hilum lumpy and dense, thicken the right paratracheal stripe, and fill in the hollow below the aortic knuckle. Her hila are made of branching vessels, and the mediastinum is slim.
- asks: what else causes night sweats and weight loss | whats the differential | so what is wrong with her
  answer: Lymphoma and tuberculosis lead the list. An overactive thyroid, HIV, endocarditis, diabetes and inflammatory disease are others, and all can leave the film normal.
- asks: what are the bright dots by the hila | are those granulomas or nodules | could it be miliary
  answer: The small bright dots beside the hila are vessels seen end on. Miliary disease gives countless tiny dots spread evenly out to the edges of both lungs.
- asks: are the lower zones hazy | is that just her breasts | whats the curved edge at the bases
  answer: Those are the breast shadows. They are symmetrical, their curved edges run outside the lungs, and normal vessels show through them.
  shows: the right breast shadow
- asks: why is the right diaphragm higher | is the raised dome abnormal | could a big liver push it up
  answer: The right dome normally lies up to about a rib space above the left, and hers is within that.
- asks: is it urgent | can i send her home | does she need a two week wait
  answer: She needn't be admitted if she is well, but she shouldn't be discharged on a normal film. Arrange the tests within days, and refer urgently if there are enlarged nodes or the weight loss stays unexplained.
- asks: what do i tell her | can i reassure her | how would i explain this
  answer: 'You could say: "Your chest X-ray is normal, which is good, but it doesn''t explain the sweats and weight loss. We need blood tests, and perhaps a scan."'
- asks: could it be sarcoid | is there bilateral hilar lymphadenopathy | what about sarcoidosis at her age
  answer: Sarcoidosis usually enlarges both hila and the right paratracheal nodes, and hers are normal. A small share of patients have a normal film, so it is unlikely rather than excluded.
