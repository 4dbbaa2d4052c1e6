# Male, 54. Cough and fever while on immunosuppressive treatment. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2355879522
answers:
- asks: what do we do next | how would you treat him | what tests should i send
  answer: Check observations, blood count, CRP and lactate, send blood and sputum cultures and viral swabs, and start antibiotics promptly. Find out which immunosuppressant he takes, and treat as neutropenic sepsis if that is possible.
- asks: can he go home | does he need admitting | is curb65 enough here
  answer: Have a low threshold for admission, because CURB-65 underestimates risk in immunosuppressed patients. Home treatment is reasonable only with normal observations and counts, his specialist team's agreement and an early review.
- asks: how urgent is this | who do i ring | can it wait until tomorrow
  answer: He needs assessment and treatment today, with antibiotics within the hour if he is septic or may be neutropenic. Ring the team that prescribes his immunosuppression, and involve microbiology early.
- asks: when do we repeat the film | does he need a follow up xray | when would you ct him
  answer: Repeat the film in six weeks to confirm clearing. Arrange CT sooner if he deteriorates, becomes hypoxic or hasn't improved after two or three days of treatment.
- asks: what do i tell him | how to explain it to the patient | he asks if its pneumonia
  answer: 'You could say: "There''s a faint patch at the bottom of your right lung, probably an early pneumonia. As your treatment weakens your defences, we''ll start antibiotics now and watch you closely, then check later that it has cleared."'
- asks: what bug is it | which organisms cause this | is it bacterial or viral
  answer: Ordinary bacteria, such as pneumococcus and Haemophilus, and respiratory viruses are still the likeliest causes. Immunosuppression adds Gram-negative bacteria, Legionella, fungi and mycobacteria, and the film can't identify the organism.
  shows: faint patchy shadowing in the right lower zone
- asks: does something so faint explain the fever | why is the shadow so subtle | does faint mean mild
  answer: This patch can explain his cough and fever. A suppressed immune system produces less inflammation and so less shadowing, which means that a faint film doesn't guarantee a mild illness.
  shows: faint patchy shadowing in the right lower zone
- asks: whats the differential | what else could the haze be | if not infection then what
  answer: Early infection is much the likeliest with cough and fever. Aspiration, drug pneumonitis, organising pneumonia, a little haemorrhage and atelectasis are alternatives, and become more relevant if antibiotics don't help.
  shows: faint patchy shadowing in the right lower zone
- asks: could it be pcp | what about pneumocystis | should i add co-trimoxazole
  answer: Pneumocystis usually gives a bilateral, central haze, so one basal patch is less typical. Consider it if he has marked breathlessness or desaturates on walking, particularly without prophylaxis, and get CT and specialist advice.
- asks: could it be fungal | is this aspergillus | does he need antifungals
  answer: Fungal infection is possible after prolonged neutropenia, transplantation or high-dose steroids, although no cavity is seen. Fever persisting despite antibiotics should prompt CT, fungal markers and advice about antifungals.
  shows: faint patchy shadowing in the right lower zone
- asks: could it be tb | should i isolate him | can tuberculosis be in the lower zone
  answer: Tuberculosis can affect the lower zones without cavitating in immunosuppressed people, especially those on anti-TNF drugs. If the illness is prolonged or he has risk factors, isolate him and send sputum for mycobacteria.
- asks: is it methotrexate lung | could the drug be causing it | is this pneumonitis
  answer: Drug pneumonitis can cause cough and fever, but is usually diffuse and bilateral. One basal patch favours infection, so treat that first and review his medicines, with CT if he doesn't respond.
- asks: should we stop his immunosuppression | do i hold his tablets | what about his steroids
  answer: Ask his specialist team today. Methotrexate and biologics are usually paused during infection, but transplant drugs mustn't be stopped without advice, and long-term steroids must continue and often need increasing.
- asks: why is he immunosuppressed | what treatment is he on | has he had a transplant
  answer: The history doesn't name the treatment or the reason for it. Find out early, because chemotherapy, steroids, biologics and transplant drugs carry different infection risks and interact with some antibiotics, notably clarithromycin.
- asks: isnt this film normal | convince me its not just vessels | i cant see anything at the right base
  answer: Compare the two lower zones at the same level. On the right a faint, mottled haze softens the vessel edges, whereas normal vessels are crisp and branching; his fever and cough make that difference worth believing.
  shows: faint patchy shadowing in the right lower zone
- asks: why is the heart border still sharp | shouldnt there be a silhouette sign | how is it pneumonia with a clear dome
  answer: An outline disappears only when airless lung touches it. This patch is faint and still partly aerated, and needn't lie against the heart or dome, so both stay visible.
  shows: faint patchy shadowing in the right lower zone
- asks: which lobe is it in | middle or lower lobe | would a lateral help
  answer: The preserved right heart border makes the lower lobe more likely, but a faint patch can't be placed confidently on one view. Call it the right lower zone; a lateral film wouldn't change his treatment.
  shows: faint patchy shadowing in the right lower zone
- asks: is the aorta abnormal | whats the bump at the top left | is that knuckle an aneurysm
  answer: The aortic knuckle is only mildly prominent, which is common with age or high blood pressure. It is unrelated to his infection and needs no more than a blood pressure check.
  shows: a mildly prominent aortic knuckle
- asks: could it be cancer | is there a tumour underneath | why bother with a six week film
  answer: A faint patch with fever and cough is much more likely to be infection. The follow-up film matters because he is over fifty and immunosuppressed, and shadowing that persists needs CT to exclude a tumour.
  shows: faint patchy shadowing in the right lower zone
- asks: is there an effusion or abscess | are there any complications | is the left lung ok
  answer: No effusion or cavity is seen, and the left lung shows no focal shadow. Persistent fever or new pleuritic pain should prompt further imaging, since complications can develop during treatment.
- asks: which antibiotic would you give | is amoxicillin enough | do i need atypical cover
  answer: He usually needs broader cover than amoxicillin alone, including atypical organisms, chosen by local policy or with microbiology. Check interactions, since clarithromycin raises tacrolimus and ciclosporin levels and trimethoprim is dangerous with methotrexate.
- asks: can i use curb 65 | his score is low so is he safe | how severe is this pneumonia
  answer: CURB-65 can underestimate the danger in an immunosuppressed man of 54, and so can a faint shadow. Judge him by his breathing rate, saturations, blood pressure and blood results, with a low threshold for admission.
- asks: could it just be overlying soft tissue | isnt that normal vessels | is the haze only chest wall
  answer: Soft tissue greys the lung evenly and leaves its vessels crisp. This haze is mottled and smudges the vessels on the right only, which with cough and fever makes early infection probable.
  shows: faint patchy shadowing in the right lower zone
- asks: is it covid or flu | could it be viral | does he need a side room
  answer: A virus can give this faint patchy shadowing, and the film can't separate it from bacterial infection. Swab and isolate him, because influenza and COVID both have antiviral treatments that he may qualify for.
- asks: what if hes no better in two days | when would you do a bronchoscopy | what if antibiotics dont work
  answer: If he isn't improving within about 48 hours, get a CT and discuss bronchoscopy with lavage. That looks for pneumocystis, fungi, tuberculosis and viruses, which ordinary antibiotics would miss.
- asks: could it be fluid overload | is the haze heart failure | why not pulmonary oedema
  answer: Oedema is unlikely, because the haze is confined to one lower zone, his heart is of normal size and there is no effusion. Cough and fever also point towards infection.
  shows: faint patchy shadowing in the right lower zone
- asks: why are the borders still sharp | wheres the silhouette sign | which lobe is it
  answer: A border is lost only where the shadowing touches it. This touches neither the heart nor the dome, so the lobe is uncertain.
  shows: faint patchy shadowing in the right lower zone
