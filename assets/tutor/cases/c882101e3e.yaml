# Female, 28. A smoker with cough and weight loss. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2975421332
answers:
- asks: what next for her | does she need a ct | what tests would you do
  answer: Send a blood count, inflammatory markers, glucose, thyroid function, an HIV test and sputum for tuberculosis, and do spirometry. If the cough and weight loss continue unexplained, arrange CT.
- asks: could it still be cancer | she smokes so is it a tumour | is 28 too young for lung cancer
  answer: Lung cancer is very rare at 28, even in a smoker, and nothing here suggests it. A film can miss a small or central tumour, such as a carcinoid, so persistent symptoms still deserve CT.
- asks: could it be tb | are the apices really clear | does this exclude tuberculosis
  answer: Both apices are well shown and clear, which makes tuberculosis of the lung unlikely. It isn't excluded, above all with HIV, so send sputum if she is at risk.
- asks: is the haze ground glass | how do i know its breast and not lung | could the bases be pneumonia
  answer: The haze is even and symmetrical, and the vessels stay sharp through it, so it is the breasts lying in front of the lungs. Disease in the lung would blur the vessels or the borders.
  shows: haze from the right breast
- asks: so why the cough and weight loss | whats the differential | what explains her symptoms
  answer: The two may be unrelated. Smoking, asthma and reflux cause cough, while thyroid disease, diabetes, HIV, gut disease and low mood cause weight loss; tuberculosis and lymphoma cause both.
- asks: is the heart too small | why is her heart so narrow | does a small heart mean copd
  answer: A small heart is normal in a slim young woman. In emphysema it comes with overinflated lungs and flat domes, which she doesn't have.
- asks: whats the gas under the diaphragm | is that free air | is that bubble normal
  answer: That is normal gas in the stomach and colon. Free gas would be a thin crescent directly under the dome.
  shows: gas in the stomach and colon
- asks: is she rotated | is the film good enough | does the rotation matter
  answer: The rotation is minimal, and doesn't affect the reading. Both apices and both bases are well shown.
- asks: any lymph nodes | could it be lymphoma | are the hila ok
  answer: There is no hilar or mediastinal enlargement. Lymphoma elsewhere wouldn't show, so feel her neck, armpits and spleen.
- asks: what do i tell her | can i reassure her | what should i say about smoking
  answer: 'You could say: "Your X-ray is normal. We still want to know why you are losing weight, so we will do blood tests, and stopping smoking is the best thing for the cough."'
- asks: is it urgent | can she go home | when should she be seen again
  answer: Nothing on the film is urgent, and she can be investigated as an outpatient. See her again within a few weeks, and sooner if she coughs blood or has fevers.
