# Female, 34. Night sweats and weight loss. Under treatment. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1608210862
answers:
- asks: what do i do next | which tests does she need | does she need a ct
  answer: Check for stridor and venous obstruction, take her temperature and blood count, and compare her earlier imaging. If the mass is new or larger, she needs urgent contrast CT and review by her treating team.
- asks: how urgent is this | do i ring haematology tonight | can she go home
  answer: Tell her treating team today, and she can usually go home if she is well and the mass is known. Stridor, facial swelling, breathlessness lying flat or fever on chemotherapy needs immediate admission and a senior call.
- asks: how will it be followed up | does she need another xray | how do we know treatment is working
  answer: Response is judged on CT or, for lymphoma, PET-CT at set points in treatment, rather than on plain films. A residual mass can be just scar, so its size alone doesn't show active disease.
- asks: what do i tell her | how do i explain the mass | she asks if the treatment has failed
  answer: 'You could say: "The X-ray shows a swelling in the upper chest, which may be what you''re already being treated for. One picture can''t show whether it''s changing, so we''ll compare your scans and speak to your specialist today."'
- asks: what is the likely diagnosis | is this lymphoma | what is she being treated for
  answer: Lymphoma is the probable diagnosis, given a mediastinal mass, night sweats and weight loss at 34, with a port in place. The history doesn't name her illness, so confirm it from the biopsy report.
  shows: a large mass widening the left upper mediastinum
- asks: does it explain the sweats and weight loss | are these b symptoms | why is she still sweating on treatment
  answer: Lymphoma would explain both, and drenching sweats or losing over a tenth of her weight in six months count as B symptoms. Sweats during treatment can also mean infection or treatment-induced menopause, so don't assume progression.
- asks: whats the differential | what else widens the upper mediastinum | could it be benign
  answer: After lymphoma, consider a thymic or germ cell tumour, metastatic nodes, tuberculosis, goitre and an aneurysm. Her symptoms, full right hilum and raised left dome all make a benign cause less likely.
  shows: a large mass widening the left upper mediastinum
- asks: could it be tb | why not sarcoid | might the nodes be infective
  answer: Tuberculosis can cause sweats, weight loss and mediastinal nodes, though seldom a mass this large, and sarcoidosis is usually symmetrical. Biopsy with culture separates them, and has probably been done if she is already having treatment.
- asks: could it be an aneurysm | is this a dissection | how do i know its not the aorta
  answer: A film can't fully separate this mass from the aorta, but an aneurysm is rare at 34 and wouldn't explain her symptoms or the full hilum. Contrast CT settles it, immediately if she has sudden severe pain.
  shows: a large mass widening the left upper mediastinum
- asks: could it be a thymoma | what about a germ cell tumour | is it a retrosternal goitre
  answer: Thymic and germ cell tumours are reasonable alternatives, while a goitre usually continues into the neck and displaces the trachea. Sweats, weight loss and possible hilar nodes favour lymphoma, but tissue decides.
  shows: a large mass widening the left upper mediastinum
- asks: is it left upper lobe collapse | could it be lung cancer | how do you know its mediastinal
  answer: A smooth, convex edge with a broad base on the mediastinum suggests a mass arising there. Left upper lobe collapse gives a hazy veil that fades outwards, and lung cancer is uncommon at 34.
  shows: a large mass widening the left upper mediastinum
- asks: couldnt it just be projection | is the mediastinum really wide | might she be rotated
  answer: The widening is real, as this is a PA film without portable magnification. Rotation can broaden the mediastinum, but wouldn't create a convex mass from apex to hilum that erases the aortic knuckle.
  shows: a large mass widening the left upper mediastinum
- asks: why cant i see the aortic knuckle | where has the arch gone | is the mass at the front or back
  answer: The knuckle is normally visible because air-filled lung touches it, and here the mass lies against it instead. That places part of the mass beside the arch, and CT will show how far forwards it extends.
  shows: a large mass widening the left upper mediastinum
- asks: why is the left diaphragm high | is her phrenic nerve damaged | will the raised dome recover
  answer: The mass may be affecting the left phrenic nerve, which runs beside it, though stomach gas or a large spleen can also lift the dome. Ultrasound during a sniff would show paralysis, which sometimes recovers with treatment.
  shows: a slightly raised left hemidiaphragm
- asks: why is the right hilum bulky | are there nodes on the other side | does the full hilum change the stage
  answer: The full right hilum probably represents more enlarged nodes, although vessels can look similar. Staging needs CT or PET-CT, since it depends on how many regions are involved and whether disease lies below the diaphragm.
  shows: fullness at the right hilum
- asks: can i use the port | is the line tip ok | whats the device on her right chest
  answer: The device is an implanted port with a needle in it, and its catheter runs into the superior vena cava. Trained staff can use it if it aspirates and flushes without pain or swelling.
  shows: an accessed right port, with its catheter in the superior vena cava
- asks: could she get svc obstruction | what red flags should i check | is her airway at risk
  answer: A large mediastinal mass can compress the airway or great veins, and a catheter adds a risk of thrombosis. Look for stridor, hoarseness, swollen face or arms and distended veins, and warn the anaesthetist before any sedation.
- asks: should i give steroids | does she need a biopsy | can it be cut out
  answer: Leave steroids to her specialists unless the airway is threatened, since they can spoil a biopsy. Lymphoma is treated with drugs rather than surgery, and a fresh biopsy is needed if the diagnosis is unproven or the mass grows.
- asks: whats her outlook | is it curable | does a big mass mean a bad prognosis
  answer: If this is lymphoma, it is often curable at her age, even when bulky. Her outlook depends on the subtype, stage and early response to treatment, none of which this film can tell you.
- asks: how do i spot this next time | what bumps should be on the left border | tips for reading the mediastinum
  answer: 'Name the left-sided contours from the top: aortic knuckle, a small hollow, pulmonary artery and ventricle. If you can''t pick out the knuckle, or the border above it bulges outwards, suspect a mass.'
  shows: a large mass widening the left upper mediastinum
