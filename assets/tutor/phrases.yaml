# What the tutor says. A list is other wordings, used in turn so that no sentence comes twice in a case; one that
# must never fall silent ends with one that has {turn}. Before the case ends, only a hint may name a finding, a side or a place.

# The focus gate
on it: [Your box is on it., That box is on a finding too., Another good box., "That box is on a finding (turn {turn})."]
on them: [Your boxes are on the findings., Those boxes are good too., "Those boxes are on findings (turn {turn})."]
no match:
  - That doesn't match the key yet.
  - That isn't in the key either.
  - Not there yet.
  - Still no match.
  - "No match (turn {turn})."
look again: Go over the film once more, comparing one side with the other, then draw a snug box around what you find, or answer No abnormality.
carpet:
  - "Covering the film in boxes doesn't count: keep only those that you believe in."
  - There are still too many boxes, or they are too wide.
not normal:
  - "Not this time: the key has a finding. Compare one side with the other, and box what differs."
  - There really is something to find.
  - "The key still has a finding (turn {turn})."
not finished: [The key does have something more., "There is still something more in the key (turn {turn})."]
boxed, so not normal:
  - What you boxed is in the key, so this film isn't normal.
  - "Your box is on a real finding, which needs a name (turn {turn})."
needs a box:
  - "Show me where: drag a box around what you see, then submit. If the film looks normal, answer No abnormality."
  - I can only mark that once it has a box.
  - "Draw a box, or ask for a hint (turn {turn})."
needs another box:
  - Show me where, with a new box, and I'll mark it.
  - The box that you have is settled, so the next finding needs its own.
  - "Draw another box, or ask for a hint (turn {turn})."
stray box: Your other mark is not in the key, so it is not scored. Keys can be incomplete.
emergency without a box:
  - I have kept the name that you gave, and it counts if a box bears it out. Someone would act on a call of emergency, so box its sign closely.
  - That call of emergency still needs its sign boxed.
"boxed: device": ["You have boxed a device{named}. It belongs in a report, but isn't what is scored.", "That is a device too{named}.", "That is a device{named} (turn {turn})."]
"boxed: variant": ["What you boxed is really there, but it is normal{named}.", "That is normal too{named}.", "That is normal{named} (turn {turn})."]
"boxed: tube": ["You have boxed a device ({name}). It is scored only if it is misplaced, so follow it to its tip, and box the tip if you think that it is.", "That is the {name}, and whether its tip is well placed is for you to judge until the case is over.", "That is the {name} (turn {turn})."]
"boxed: agreed": ["The key agrees that there may be {name} there, but it isn't the finding that this case is scored on.", "Yes, {name} is fair there too, and isn't scored.", "That is fair, and not scored (turn {turn})."]
"boxed: accepted":
  - That is really there, and I'll name it at the end, but it isn't the finding that this case is scored on.
  - That is real too, and I'll name it at the end, but it isn't scored.
  - That is another fair observation that isn't scored.
  - "That isn't scored (turn {turn})."
and the rest: ["It costs you nothing, so go on: box anything else, or answer No abnormality if that is all.", Now decide about the rest of the film.]
device:
  - "Thank you for noting the device: it belongs in a report, though it isn't scored here."
  - A device isn't scored, so look for what else there is.

# Assessment
named: ["Yes: {name}.", "And {name} again."]
named by family: "{given} counts: the key says {name}, and on a film the two are marked as one."
wrong name:
  - The key doesn't call that {names}.
  - Not {names} either.
  - "That still isn't {names} (turn {turn})."
name of the other box: [You have named that one already., "The other finding needs a name of its own (turn {turn})."]
other box unnamed: [You have also boxed another finding that still needs a name., One more finding needs its name.]
more to find: ["The key has more on this film, so keep looking.", "There is still another finding."]
more of the same:
  - There is more than one of those, so box the others too.
  - There is at least one more like it.
  - "Another is still unboxed (turn {turn})."
guesses:
  - A list of guesses earns nothing. Put one first, and the others may follow as less likely.
  - That is still a list.
  - "A list can't be marked (turn {turn})."
two options:
  - I can't mark an either-or, but I can mark a first choice with the other as less likely.
  - "That is still two answers (turn {turn})."
too many names:
  - That names too much that the key can't confirm, so none of it is credited.
  - "There are still too many names (turn {turn})."
only a denial:
  - That says what it isn't, and I need what it is.
  - "Ruling something out doesn't name your box (turn {turn})."
good description: [That describes it well., That fits too., "The description holds, and only the name is missing (turn {turn})."]
poor description:
  - That description doesn't fit what the key has there.
  - "Look at its shade and its outline again (turn {turn})."
name it: [Now name what you have boxed., I still need a name for it., "Type a name for your box, or ask for a hint (turn {turn})."]
did you mean: ["Do you mean {name}? Say yes, and I'll mark that.", "Say yes if you mean {name} (turn {turn})."]
no name heard:
  - I didn't find a finding's name in that. A description will do for a start.
  - I still can't find a name there, so try a description, or ask for a hint.
  - "I need the name of a finding (turn {turn})."
wrong side:
  - The name fits, but the side doesn't. You face the patient, so their sides are the mirror of yours.
  - That is still the wrong side, so check the letters on the film.
  - "The side is still wrong (turn {turn})."
side of the box:
  - Your box is on the other side from the one that you gave. You face the patient, so their sides are the mirror of yours.
  - That still isn't the side of your box, so check the letters on the film.
  - "That isn't the side of your box (turn {turn})."
right side: [That is the side., "The side is as you say (turn {turn})."]
not both sides: ["The name fits, but the key has it on one side only.", "It is on one side only (turn {turn})."]
not one side: ["The name fits, but one side isn't the whole of it.", "One side isn't the whole of it (turn {turn})."]
wrong zone: "Mind the level, though: the key has it in the {zones} zone."
invented emergency:
  - You have called {name}, and nothing in the key supports it. That call starts emergency treatment, so it counts as an error.
  - "There is still no support for {name} (turn {turn})."
false reassurance:
  - What you have boxed can't be called harmless from one film. That advice could cost the patient their treatment, so it counts as an error.
  - "It still needs a plan, not reassurance (turn {turn})."
false claim: ["This film's key is complete, and it has no {name}.", "There is no {name} (turn {turn})."]
false box: ["This film's key is complete, and one of your boxes is on nothing.", "A box is on nothing (turn {turn})."]
reported too: ["The report mentions {names} too, though nobody boxed it.", "Yes, {names} is in the report as well."]
unconfirmed: "{names}: not in the key, which may be incomplete, so not scored."
tension unconfirmed: The key doesn't grade how severe it is, so that part is unconfirmed, and is judged at the bedside.

# A written report
no report:
  - I found neither a finding nor a call of normal in that, so it isn't marked. Say what you see and where, then give an impression.
  - "A report needs a finding, or must say that the film is normal (turn {turn})."
report without errors: Your report scores {score}, with no errors.
report with errors: Your report scores {score}.

# The end of a case
solved: That completes the case.
solved at once: That completes the case, at the first try and with no help.
solved normal: "Yes: this film is normal."
was normal: This film is normal.
the key: The key has {key}, now drawn on the film.
last turn: That was the last turn.
worked: "That is all there is to it: box, name, submit. Now try a real case."
case is over:
  - This case is over, and its key is on the film. Ask me about it, or go to the next case.
  - "The case is over, but you can still ask about it (turn {turn})."
no more questions: That is all that I wanted to ask, so ask me anything, or go to the next case.

# Hints
"hint: level": check the {zone} zones, from one side of the chest to the other, and decide whether anything there is abnormal.
"hint: check from your box": go {moves} from your box, and decide whether anything there is abnormal.
"hint: check your box": check the same area again, and if anything there is abnormal, draw its box {redraw}.
"hint: move": move your box {moves}.
"hint: move and redraw": move your box {moves}, and draw it {redraw}.
"hint: redraw": you are in the place, so draw the box {redraw}.
"hint: side": look on the patient's {side}.
"hint: central": it crosses the middle of the chest.
"hint: behind the heart": look through the heart's shadow.
"hint: border": follow {borders} on that side.
"hint: looks": it is {size}, and {density} than normal lung.
"hint: trace it": before you box anything, ask whether you can trace its edge, and whether the other side has the same.
"hint: may be normal": not every film has a finding, so if nothing convinces you, answer No abnormality.
"hint: sign": "{sign}"
"hint: choice": "it is one of these: {names}."
"hint: density": it is {density} than normal lung.
"hint: compartment": it belongs to {place}.
no hint left:
  - You have had every hint that I can give, and this one isn't counted.
  - "There are no more hints, but Reveal will show you (turn {turn})."
reveal offer:
  - If you would rather see the answer, choose Reveal, or type 'reveal'.
  - Reveal is there whenever you want it.

# Questions
"ask: density": Is what you boxed whiter or blacker than normal lung?
"ask: compartment": Does it belong to the lung itself, to the space around the lung, or to the mediastinum?
"ask: line": What would you call it, in one line of a report?
"ask: called": What is that called?
"ask: cause": Which finding would look like that?
"ask: what else": What else could look like that?
"ask: one finding": If you could write only one finding, which would it be?
"ask: surest": Which of them are you surest of?
"ask: side": Which side of the patient is it on?
"ask: again": What is your reading now, keeping to what the film shows?
"ask: hiding places": "Finding one thing makes it easy to stop: can you name a place where a second tends to hide?"
"ask: where else": What else can you find and box?
"ask: review areas": Can you name one of the review areas, where findings hide on a film that looks normal?
"ask: false alarms": Can you name something normal that is often mistaken for disease?
"ask: ratio": By eye, what is the cardiothoracic ratio here?
"ask: urgency": "How soon must the team hear of the {name}: now, today, or can it wait?"
"ask: mimics": What else could look like this {name}?
"ask: next test": What would you suggest next for the {name}?
"ask: border": "Which outline does the {name} reach: the heart's, the diaphragm's or the chest wall's?"

# Replies to them
reply right: ["Yes, that's correct.", Correct again., Just so., Good., "Correct (turn {turn})."]
reply cautious: ["That is safe, though sooner than it usually needs.", "That is sooner than it needs (turn {turn})."]
reply wrong: [Not quite., That isn't it., "No, not this time.", "Not quite (turn {turn})."]
reply unknown: [That's fine., Here it is., "No matter.", "Here it is (turn {turn})."]
hiding places: Findings hide wherever one structure lies over another, so go over those places now.
review areas: The review areas are the apices, the hila, behind the heart, below the diaphragm, the costophrenic angles and the bones.
false alarms: Nipples, vessels seen end on, crossing ribs, skin folds and the edge of the scapula are the usual false alarms.
differential: "The usual alternatives: {text}"
reply unclear: ["I can't tell whether that fits, so compare it with my answer.", "Check that against my answer.", "Here is my answer (turn {turn})."]
the answer is yes: [The answer is yes., It is a yes.]
the answer is no: [The answer is no., It is a no.]
"you were: True": ["Yes, your answer to my question was right.", "That answer was right too."]
"you were: False": ["No, your answer to my question wasn't right.", "That answer wasn't right either."]
"you were: None": ["I couldn't tell which way you had answered, so here is mine.", "Here is my answer to that."]

# Offers, which a bare yes takes up
hint offer: ["Would you like a hint?", "Shall I give you a hint?", "Do you want a hint?", "A hint is yours if you say yes."]
reveal question: ["Or shall I reveal it and end the case?", "Say yes, and I'll reveal it.", "Shall I reveal it?"]
one thing to keep: Would you like the one thing to keep from this case?
mark the draft: ["I say what is in a box only once it is submitted. Shall I mark this one?", "Shall I mark that box?", "Say yes, and I'll mark that box (turn {turn})."]
asked, not answered: ["A question isn't marked. Shall I take {name} as your answer?", "Is {name} your answer?", "Say yes to answer {name} (turn {turn})."]
nothing seen:
  - Some films really are normal. If you aren't sure, ask for a hint. Shall I take your answer as No abnormality?
  - Is No abnormality your answer?
  - "Say yes to answer No abnormality (turn {turn})."

# Small talk
greeting: [Hello., Hello again.]
acknowledged: [Good., Fine., All right., Very well.]
goodbye: ["Goodbye, and your progress is saved.", "Until next time (turn {turn})."]
take your time: ["Take your time: nothing is marked until you submit a box or a name.", There is no hurry., I'll wait., "Over to you (turn {turn})."]
encouraged:
  - These films are hard for everyone at first, and this is the place to get them wrong. It comes with numbers, and each one counts.
  - "That feeling is part of learning to see: even radiologists miss things, which is why they keep to a routine."
  - Stay with it, or take a break, as your place is saved.
  - "You are still here, and that is how it is learnt (turn {turn})."
off topic: ["That is outside what I can help with, as I only teach on these chest films.", I can't help with that one either., "I keep to chest films (turn {turn})."]
withdrawn: ["Fine, set that aside: delete the box if you no longer want it, and give me your next thought.", Consider it dropped., "That is dropped (turn {turn})."]
noted: ["I hear you, though I can only mark a new box, a name, or No abnormality.", "Box it when you are ready to commit.", "Over to you (turn {turn})."]
courtesy: [Box what you find when you are ready., Ask for a hint if you would like one., "Over to you (turn {turn})."]
courtesy after: ["Ask me anything else about this film, or go to the next case.", On to the next when you are ready., "Over to you (turn {turn})."]
name stands: [Your box still needs its name., "Name your box when you are ready.", "Over to you (turn {turn})."]
question stands: ["Have a go at my question if you like, or move on.", My question is still open., "Over to you (turn {turn})."]

# The notes
in general: That holds for any film, and is no clue to this one.
nearest answer: ["I may not have exactly that, but this is the nearest that I know.", "This is as near as I can get to that.", "This comes nearest (turn {turn})."]
cannot answer:
  - "I don't have an answer to “{words}”, and I would rather not guess."
  - "I can't answer “{words}” (turn {turn})."
cannot answer yet:
  - "I have no general answer to “{words}”, so ask me again when the case is over and I can speak of this film."
  - "I can't answer “{words}” yet (turn {turn})."
what is known: [This much I can tell you., I do know this.]
said above: [I have nothing to add to what is above., "That is above too.", "See above (turn {turn})."]
again: ["As I said, {text}.", "Once more: {text}.", "To repeat, {text}.", "Again (turn {turn}): {text}."]
not in this arm: ["That help is switched off for this case.", "That help is switched off (turn {turn})."]

# What is on the page from the start
history: ["I don't know more of the patient than the history gives: {history}.", "That isn't in the history either, so I can't tell you.", "I have only the history above (turn {turn})."]
a clue on the film: "The film gives a clue: {text}"
no lateral: ["This case has only the frontal view.", "There is no lateral (turn {turn})."]
no history: ["This case comes with no history, so the film is all that we have.", "There is no history (turn {turn})."]
history invented: The history was invented for teaching, apart from the age and the sex.
"view: PA": ["This is a PA film, which is taken standing and gives a fair idea of size.", "It is PA (turn {turn})."]
"view: AP": ["This is an AP film, which is usually portable, and magnifies what lies in front. Whether the patient was upright isn't recorded, so look for a marker.", "It is AP (turn {turn})."]
"view: unknown": ["The projection of this film isn't recorded, so look for a marker on it.", "It isn't recorded (turn {turn})."]
sides: ["Sides are always the patient's. You face them, so follow the R and L at the edges of the viewer.", "Follow the R and L on the viewer (turn {turn})."]
quality not keyed: ["Nobody has graded that for this film, but you can judge it yourself.", "That is for you to judge too."]
lateral: ["This case has a lateral: choose it under the film.", "The lateral is under the film (turn {turn})."]
prior: ["This case has an earlier film: choose it under this one, and compare.", "The earlier film is under this one (turn {turn})."]
no prior: ["This case has no earlier film and no CT, and one film can't tell new from old. At work, looking for old films is the right instinct.", "There is no other imaging, so its age is unknown.", "There is no other imaging (turn {turn})."]

# Questions about the film, while the case is open
cannot say: ["I won't say what is on this film until you have had your go, so box it if you think that it is abnormal.", "That too is for you to decide on this film.", "That is for you to decide (turn {turn})."]
after the case:
  - That would give this film away, so ask me again when the case is over.
  - That one waits for the end of the case too.
  - I'll gladly go into it once you have finished.
  - "Ask me that afterwards (turn {turn})."
name it first: ["To answer that I would have to say what is on the film, so ask me again when the case is over.", "That waits for the end of the case as well.", "That waits for the end (turn {turn})."]
why not, later: ["I'll compare the two once the case is over. For now, test that idea against its signs.", "The comparison waits for the end too.", "Ask me that afterwards (turn {turn})."]
fishing:
  - I'll leave the answer for you to find. Submit a box to have it checked, or ask for a hint.
  - That would give it away, though a hint wouldn't.
  - "I'm keeping that to myself for now (turn {turn})."
"check: name": ["Your box is accepted, so only its name is still open.", "The box is good, and the name isn't settled (turn {turn})."]
"check: missed": ["Your last box didn't match, and a name is judged only once its box does. To say how near it was would be a hint.", "How near you were would count as a hint.", "Your last box didn't match (turn {turn})."]
"check: nothing yet": ["To say that would be a hint. I can check a box once you submit it.", "Submit a box, and I'll check it (turn {turn})."]
box, on any film: ["I'll say what your box is on when the case is over. Here is what misleads there on any film.", "This is true of that place on any film."]
box to ask: ["I can't tell from words which part you mean. If it looks abnormal, box it; otherwise ask me when the case is over.", "Box it, or ask me afterwards (turn {turn})."]
device, while open: ["Box it and say that it is a device, which costs nothing, and I'll name it if the key does. A device is scored only if it is misplaced, so follow it to its end.", "Box it as a device, and I'll name it if I can (turn {turn})."]
measure it: ["That is yours to judge for now, and the Ruler above the film will measure it.", "Try the Ruler (turn {turn})."]
report later: A model report on this film comes when the case is over.
difficulty later: ["Saying how hard it is would be a clue, so ask me afterwards. Some films are plain, some subtle and some normal.", "Ask me that afterwards (turn {turn})."]

# And once it is over
noted after: ["I hear you, though the case doesn't speak to that. Ask me about anything on the film, or go to the next case.", Noted., "Noted (turn {turn})."]
sorry: ["Sorry, I misread you.", "Sorry again.", "I'm sorry (turn {turn})."]
on this film: ["On this film: {text}.", "Here, as I said: {text}."]
listed there: ["This film shows {names}.", "There is {names}, as I said."]
"nothing there: anatomy": ["The full reading of this film notes nothing wrong there.", "Nothing wrong is noted there either.", "Nothing is noted there (turn {turn})."]
"nothing there: but the key": ["The full reading of this film says nothing of that part in particular, and its finding is {key}.", "It says nothing of that part either.", "Nothing is noted there (turn {turn})."]
"nothing there: signs": ["The full reading of this film doesn't describe that.", "That isn't described either.", "That isn't described (turn {turn})."]
"nothing there: unknown": ["The key has {key}, and it is only partial, so I can't tell you about that on this film.", "The key is only partial, and doesn't speak of that either.", "That wasn't keyed (turn {turn})."]
box to ask after: ["I can't match that to anything in the key. Box the place, and I'll say what lies there.", "Box that one too, and I'll say what lies there.", "Box it, and I'll tell you (turn {turn})."]
accepted as: "It would be fair to call that {name}, though the case doesn't require it."
normal, so no worry: ["On this film that is normal.", "That is normal too.", "It is normal (turn {turn})."]
a later answer counts less: Only the first answer is scored, so a name that came later adds to your mastery but not to the score.
box is on the key: ["Your box is on {name}.", "That is {name} again.", "That is {name} (turn {turn})."]
"sighting: device": ["That is {name}, which belongs in the report but is no disease.", "That is {name} (turn {turn})."]
devices: ["The film shows {names}.", "That is {names}.", "We are speaking of {names}.", "It is {names} (turn {turn})."]
another device: ["The key lists nothing of that kind: what you see is {names}.", "The key lists only {names}.", "It is {names} (turn {turn})."]
device misplaced: ["It is misplaced, so it shouldn't be used as it is.", It is still misplaced.]
device not misplaced: ["The reading found no fault with its position, though signing it off is for the team on the ward.", "No fault was found with that position either."]
device not judged: The key doesn't judge its position.
not on this film: ["There is no {name} on this film, which was read in full.", "There is still no {name} here."]
it is elsewhere: ["Not there: the key has {key}.", "It is {key} (turn {turn})."]
sized: "The case describes it in these words: “{text}”."
for this patient: ["For this patient, the report's advice is: {text}"]
with this history: "The report on this film concludes: {text}"
may not explain: Whether it explains this patient's symptoms is judged at the bedside, and a finding that is slight seldom explains one that is marked.
normal film, real symptoms: ["The film shows no cause, but a normal film doesn't make a patient well, so what comes next rests on the symptoms and the examination.", "That too rests on the symptoms, as the film is normal.", "That rests on the symptoms (turn {turn})."]
handover: ["You could say this, and add how the patient is now. {text}", "The words above will serve for that too."]
for a patient: ["You could put it like this.", "The same plain words will serve."]
simply: ["The film shows {key}, and in simple words that means this.", "Here it is again, simply."]
plainly normal: ["In plain words, the X-ray shows nothing wrong with the heart or the lungs, though it can't rule out everything.", "Simply, the X-ray looks normal."]
credit for: "You found and named {names}, which counts towards your mastery."
a miss cost: "A box that misses counts as a wrong answer, and only the first answer is scored."
asides were free: Your boxes on other real things cost you nothing.
hints cost: A hint before the first answer halves its score.
not measured:
  - That wasn't keyed or measured on this film, so I won't guess.
  - "I have nothing on that (turn {turn})."
it is: ["The key has {key}.", "It is {key}.", "Look again at {key}.", "That is {key} (turn {turn})."]
shown: ["I have zoomed in on {key}.", "The viewer is on {key} again.", "I have zoomed in on it again (turn {turn})."]
to see it:
  - Press Overlays to hide the outline, and compare that spot with the same place on the other side.
  - Try Invert, or drag with the right button to change the window, and ask for a normal film to set beside it.
place, once: Here the {names} is {place}.
size: "The {name} looks {size}, going by the key's box."
size in mm: ["The key's box around the {name} is about {mm} mm across, with no correction for magnification.", "It is about {mm} mm (turn {turn})."]
no scale: ["This film has no scale, so I can't give centimetres.", "I have no measurement (turn {turn})."]
no wrong box: ["None of your boxes missed on this film.", "Your boxes were all good (turn {turn})."]
no errors: ["You made no error on this film.", "You made no error (turn {turn})."]
read as normal: ["This film was read as normal, so there is no disease to see.", "It is normal, so there is nothing to point at.", "It is normal (turn {turn})."]
normal, so nothing next:
  - The film shows no cause, but a normal film doesn't make a patient well. It can miss early infection, a tiny pneumothorax or a small tumour, and it doesn't show a clot, asthma or angina. If the symptoms go on, a repeat film or CT comes next.
  - The film can't settle that, as it is normal and disease can still be present, so it rests on the story, the examination and further tests.
  - "That rests on the symptoms (turn {turn})."
disposal: ["Whether a patient stays in depends on how they are, which no film can tell you.", "That too is decided at the bedside."]
unplaced: ["The original report mentions {names}, but nobody marked where, so I can't point to it.", "Nobody marked it (turn {turn})."]
"sighting: finding": ["That is {name}. It is really there, though you didn't have to find it.", "The key lists that as {name}.", "That is still {name}.", "That is {name} (turn {turn})."]
"sighting: variant": ["That is {name}, which the key lists as a normal variant and no disease.", "The key lists that as {name}.", "That is still {name}.", "That is {name} (turn {turn})."]
first score: "Your first answer, which is the one that counts, scored {score}."
ask it short: ["I do best with one short question at a time, and I'll say so if I don't know.", "Try it in other words, or it may be one for your teacher."]
quiz: ["Gladly.", "Here is another, if I have one left.", "Very well (turn {turn})."]
quiz later: ["My questions on this film come once it is over.", "They come at the end (turn {turn})."]
also there: ["The film also shows {names}, which you didn't have to find.", "There is also {names}."]
key is complete: ["This film was read in full, and nothing else was seen.", "Nothing else was seen (turn {turn})."]
key is partial: ["The key has nothing more, but it is only partial, so I can't say that the rest is normal.", "The rest wasn't keyed (turn {turn})."]
that was all: That was all that there was to find.
both sides: Both sides are involved, so neither is a guide to normal.
other side has: ["On the {side} there is {names}.", "The {side} has {names} (turn {turn})."]
other side clear: ["This film was read in full, and the key has no finding on the {side}, so use it for comparison.", "The key has no finding on the {side} (turn {turn})."]
other side unknown: ["The key says nothing of the {side}, and it is only partial, so I can't call that side normal.", "The {side} wasn't keyed (turn {turn})."]
box was near: ["Your box took in part of {name}, but was too far from its size or its place to count.", "That box was on part of {name} (turn {turn})."]
"box was on: finding": ["Your box was on {name}, which is really there, though you didn't have to find it.", "That was {name} (turn {turn})."]
"box was on: device": ["Your box was on {name}, which is a device and no disease.", "That was {name} (turn {turn})."]
"box was on: variant": ["Your box was on {name}, which is normal, and a common false alarm.", "That was {name} (turn {turn})."]
box was on normal: ["Your box was {place}, and this film is normal there.", "That box was {place}, on nothing abnormal.", "It was {place} (turn {turn})."]
box was unkeyed: ["Your box was {place}. The key has nothing there, though it is only partial.", "That box was {place}, where nothing is keyed.", "It was {place} (turn {turn})."]
if you mean your box: I take it that you mean what you boxed.
perhaps you mean: ["I think that you mean {name}, which I have zoomed in on.", "That would be {name} (turn {turn})."]
no device: ["No tube, line or implant was seen on this film.", "No device was seen (turn {turn})."]
device unnamed: ["There is a device on this film, but the key doesn't name it or judge its position.", "The key doesn't name it (turn {turn})."]
devices unknown: ["This film's key doesn't record devices, so I can't say.", "Devices weren't keyed (turn {turn})."]
habit: Compare each zone with its partner every time, and finish your search even after you find something.
"grade: classic": ["This one is graded as a classic example, which is why it is worth fixing in your mind.", "It is a classic (turn {turn})."]
"grade: moderate": ["This one is graded as moderately hard, so it takes a careful search.", "It is moderately hard (turn {turn})."]
"grade: subtle": ["This one is graded as subtle, so there is no shame in missing it.", "It is subtle (turn {turn})."]
"grade: unknown": ["Nobody has graded this one, though radiologists too disagree about chest films, and miss things.", "It isn't graded (turn {turn})."]
outlook unknown: What became of this patient isn't recorded.
on that point: Compare that with what this case says.
not in the key: ["The key has {names}. It doesn't mention {name}, but it is only partial.", "The key has {names} rather than {name}."]
would have counted: "{name} would have been marked correct here."
the film beside has: ["The other film shows {key}.", "It shows {key} (turn {turn})."]
film beside: ["A real film of {name} is now beside this one.", "The film of {name} is back beside this one."]

# Talk about the exercise
task:
  - Look for anything that differs between the two sides of the chest. Drag a box around it on the film, say what it looks like or what it is called, and submit. Some films are normal, and Walk me through gives you a method.
  - Box what looks abnormal and name it, or answer No abnormality.
  - "Box it and name it, or ask for a hint (turn {turn})."
"task: name":
  - Your box is accepted, so all that is left is its name. If you don't know the word, describe what you see.
  - "Name your box, or describe it (turn {turn})."
"task: report":
  - Under Findings, say what you see, with its side and zone, and what you have ruled out. Under Impression, conclude in a line, and say what should happen next.
  - "Write your findings, then an impression (turn {turn})."
"task: normal": About three films in ten are normal. If you think that this is one, press No abnormality, with no box.
"task: devices": A tube or a line is scored only if it is misplaced. Boxing one that is well placed costs nothing.
"task: boxes": A box needn't be exact, but it should be mostly on the finding. Draw one for each place that is affected, and make it large if the finding is.
"task: names": Any usual name will do, with abbreviations and typos, and a description is a good start. You needn't give a side, but a wrong one counts.
"task: reveal": Reveal draws the answer on the film and ends the case, which then counts as missed.
"viewer: zoom": Scroll or pinch on the film to zoom, or press + and -. Pan moves it, and Reset puts it back.
"viewer: window": Choose Window and drag on the film to change its brightness and contrast, or try Invert. Reset puts it back.
"viewer: boxes": With Box chosen, drag on the film to draw one. Drag it to move it, or drag a corner to resize it, and Delete or Undo removes it.
"viewer: ruler": Choose Ruler above the film, and drag between two points.
"viewer: overlays": Press Overlays above the film to hide the boxes and outlines, and again to bring them back.
"scoring: marks": Your first answer is the one that is scored, and it counts half if a hint came before it. Questions are free, and later tries still add to your mastery.
"scoring: mastery": Each bar estimates how well you know a skill. First tries move it most, and a confident answer moves it more than a guess.
"scoring: record": Your answers are saved in your record, which an educator here can see. Only what is listed under Assigned goes into a gradebook.
who: ["I am a program, and I mark against a stored key without seeing the film as you do.", "Trust the key no further than its source: it can be wrong, and Dispute sends your reason to an educator.", "I go by the stored key (turn {turn})."]
credit later: Who made this film's key is shown when the case is over.
options:
  - "Most keys use these names: {names}. Close synonyms count too, and some cases have others."
  - "The names are above (turn {turn})."
progress unknown: ["I can't say how much there is until you have boxed something, and some films are normal.", "Box what you see, or answer No abnormality (turn {turn})."]
progress more: ["Not yet: the key has something that you haven't boxed. Keep looking, or ask for a hint.", "There is more to box (turn {turn})."]
"progress: name first": ["Name what you have boxed, and then I'll tell you whether there is more.", "The name comes first (turn {turn})."]
hints so far: ["Your hints so far: {hints}.", "Again, at no cost: {hints}.", "Your hints (turn {turn}): {hints}."]
no hints so far: ["You haven't had a hint on this case yet.", "There has been no hint (turn {turn})."]
found so far: "You found and named {names}."
boxes so far: "Your boxes that didn't count were {places}."
names so far: "You have tried {names}."
asked again: ["I asked: {ask}", "My question (turn {turn}): {ask}"]
which part: ["Tell me which word or step lost you, and I'll explain it, or say 'show me'.", "Which word shall I explain (turn {turn})?"]
next case: [Press Next case at the top of this panel., "Press Next case (turn {turn})."]
next case later: ["Next case is at the top of this panel, and Reveal would show you this one's answer first.", "Press Next case, or Reveal first (turn {turn})."]
level follows: The level follows how you are doing, and you can choose a topic there too.
box must fit: A box counts when it lies mostly on a finding and is near its size, so a loose one can miss.
dispute later: ["Keys are sometimes wrong. Finish or reveal the case, and you can compare it with the film and dispute it.", "You can dispute the key once it is shown (turn {turn})."]
dispute: ["You may have a point, as keys are sometimes wrong. {labelled_by} If you still doubt it, Dispute sends your reason to the educator.", "Dispute, below, is the way to have it checked.", "Dispute is the way to have it checked (turn {turn})."]
normal film later: ["I can put a normal film beside this one when the case is over. Until then, each lung is the other's best guide.", "Ask me that afterwards (turn {turn})."]
normal film beside: ["Another patient's normal film is now beside this one.", "The normal film is beside this one (turn {turn})."]
no normal film: This library has no other normal film.
"explain: hint": The hint says which part of the film to check next, or what to check it for. Look there, and at the same place on the other side.
"explain: film": "Look at the film with its key drawn, and answer in a few words: {ask}"
"explain: density": Look inside your box, then at the same place on the other side, and tell me whether yours is whiter or blacker.
"explain: compartment": "I'm asking where it is: in the lung, in the thin space between the lung and the ribs, or in the middle of the chest with the heart."
"explain: hiding places": I'm asking for a part of the film where one structure covers another, so that a finding is easy to overlook.
"explain: review areas": I'm asking for a part of the film that deserves a second look before you call it normal.
"explain: false alarms": I'm asking for a normal part of the body whose shadow can pass for disease.
"explain: ratio": Divide the heart's greatest width by the chest's, inside the ribs, and give me the number.
"explain: urgency": "I'm asking whether you would telephone at once, see that someone hears today, or leave it to the written report."
"explain: mimics": I'm asking for another cause of the same appearance.
"explain: next test": I'm asking which test or treatment you would suggest to the team.
"explain: border": I'm asking whether it touches the heart, the diaphragm or the ribs.
reply offer: If you don't know, say so and I'll tell you.

# Other help
similar:
  - These other patients have much the same answer, and their labels come at the end. Look for what the films share.
  - Here are the same films again.
similar, with keys: Similar cases are in the debrief, with their keys.
nothing similar: There are no similar cases in this library.
method: Here is a way through any film. A worked reading of this one comes when you finish or reveal it.
method after: Here is a way through any film.
method above: The steps above still serve, so take them one at a time.
reasoning below: A worked reading of this film is in the debrief, below.
gaze unmeasured: Your gaze is saved, but can't be measured just now.
gaze complete: ["Your {looker} took in every zone and review area.", "Your {looker} covered everything (turn {turn})."]
gaze sparse:
  - Your {looker} reached only {share} of the lung zones. Sweep them all before you decide.
  - This time your {looker} reached {share} of the zones.
gaze missed: ["You didn't look at the {places}.", "You still haven't looked at the {places}."]
pointer missed: ["Your pointer didn't reach the {places}.", "Your pointer still hasn't reached the {places}."]

# The paper's control tutor
"control: correct": Correct.
"control: incorrect": Incorrect.
"control: no help": This tutor only marks answers, and gives no hints or explanations.
