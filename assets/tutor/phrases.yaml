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
name of the other box: [That is the name of your other box., "This box needs a name of its own (turn {turn})."]
other box unnamed: [Your other box still needs a name., One more box needs its name.]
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
no name heard:
  - That isn't one of the findings that keys use. Is there one close to it? Ask for my options, or say what you see.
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
no more questions: That is all that I wanted to ask, but you can ask me why it isn't something else.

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
reply wrong: [Not quite., That isn't it., "No, not this time.", "Not quite (turn {turn})."]
reply unclear: ["I can't tell whether that fits, so compare it with this.", "I can't judge that one either.", "I can't judge that (turn {turn})."]
reply unknown: [That's fine., Here it is., "No matter.", "Here it is (turn {turn})."]
hiding places: Findings hide wherever one structure lies over another, so go over those places now.
review areas: The review areas are the apices, the hila, behind the heart, below the diaphragm, the costophrenic angles and the bones.
false alarms: Nipples, vessels seen end on, crossing ribs, skin folds and the edge of the scapula are the usual false alarms.
differential: "The usual alternatives: {text}"

# The learner's questions
in general:
  - Here is the general picture, which says nothing about this film. If you think you see it, box it and state it.
  - This too is general, and no clue to this film.
  - "A general note (turn {turn})."
from the notes: [Here is what the notes say., This note covers it., Here is another note., "From the notes (turn {turn})."]
asked, not answered:
  - A question isn't marked. Compare this note with your box, and if it fits, give the name without asking.
  - Here is that one too, to compare with your box before you commit.
  - "State it, and I'll mark it (turn {turn})."
after the case:
  - That is about this film, so ask me again when the case is over. Until then I can mark a box or a name, or give a hint.
  - That one waits for the end of the case too.
  - I'll gladly go into it once you have finished.
  - "Ask me that afterwards (turn {turn})."
cannot say: ["I can't say whether that is on this film. If you think so, box it and state it.", "That is for you to decide (turn {turn})."]
fishing:
  - I'll leave the answer for you to find. Submit a box to have it checked, or ask for a hint.
  - That would give it away, though a hint wouldn't.
  - "I'm keeping that to myself for now (turn {turn})."
cannot answer:
  - I have no note on that. I can explain a finding or a sign, give a hint, show similar cases, or walk you through a film.
  - That isn't in my notes either.
  - I don't know that one, so try naming a finding or a sign.
  - "I have no note on that (turn {turn})."
not measured:
  - That wasn't keyed or measured on this film, so I won't guess. I can say where a finding is, how big it is, what to do next, or why it isn't something else.
  - I have nothing on that either.
  - "I have nothing on that (turn {turn})."
said above: [I have nothing to add to what is above., "That is above too.", "See above (turn {turn})."]
courtesy:
  - "Take your time: nothing is marked until you give a new box or a name."
  - Ask for a hint if you would like one.
  - "Over to you (turn {turn})."
courtesy after: ["Ask me anything else about this film, or go to the next case.", On to the next when you are ready., "Over to you (turn {turn})."]
not in this arm: ["That help is switched off for this case.", "That help is switched off (turn {turn})."]
place: ["The {names} is {place}.", "Look again {place}, where the key has the {names}."]
place, once: Here the {names} is {place}.
no wrong box: None of your boxes missed on this film.
no errors: You made no error on this film.
read as normal: Radiologists read this film as normal, so the key has nothing to show.
normal, so nothing next: The film calls for nothing, but a normal film doesn't make a patient well, so the symptoms decide what comes next.
nothing else keyed: Nothing else was keyed or reported, though a key can be incomplete.
not on this film: ["This film's key has no {name}, and it is complete.", "There is still no {name} here."]
not in the key: ["The key has {names}, and no {name}.", "It is {names} rather than {name}."]
would have counted: "{name} would have been marked correct here."
signs of: "For {name} you would expect this. {text}"
film beside: ["A real film of {name} is now beside this one.", "The film of {name} is back beside this one."]
no film to show: This library has no film of {name} to put beside it.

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
options:
  - "Most keys use these names: {names}. Close synonyms count too."
  - "The names are above (turn {turn})."
progress unknown: ["I can't say how much there is until you have boxed something, and some films are normal.", "Box what you see, or answer No abnormality (turn {turn})."]
progress more: ["Not yet: the key has something that you haven't boxed. Keep looking, or ask for a hint.", "There is more to box (turn {turn})."]
nothing seen:
  - That happens, and some films really are normal. If you have been over it all, answer No abnormality; if you aren't sure, ask for a hint.
  - "Answer No abnormality, or ask for a hint (turn {turn})."
next case: [Next case is at the top of this panel., "Press Next case (turn {turn})."]
next case later: ["Next case is at the top of this panel, and Reveal would show you this one's answer first.", "Press Next case, or Reveal first (turn {turn})."]
dispute later: ["Keys are sometimes wrong. Finish or reveal the case, and you can compare it with the film and dispute it.", "You can dispute the key once it is shown (turn {turn})."]
dispute: ["You may be right, as keys are sometimes wrong. {labelled_by} If you still doubt it, Dispute sends your reason to the educator.", "Dispute is the way to have it checked (turn {turn})."]
normal film later: ["I can put a normal film beside this one when the case is over. Until then, each lung is the other's best guide.", "Ask me that afterwards (turn {turn})."]
normal film beside: ["Another patient's normal film is now beside this one.", "The normal film is beside this one (turn {turn})."]
no normal film: This library has no other normal film.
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
method: Here is a way through any film. The model's reasoning on this one would give it away, so it comes when you finish or reveal.
reasoning below: The model's reading is in the debrief.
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
