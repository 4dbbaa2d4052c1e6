fine: >-
  Which would you like? | Shall we go on? | Would you like me to show you? | Do you want another look first? | What would you like to go over? | Is there anything else you want to ask? | Shall I
  explain that another way? | Where would you like to start? | Does that help? | Ready for the next one? | Take your pick. | That is up to you. | Good question. | Fair enough. | You're welcome. | No
  problem at all. | Sleep well. | Go and answer your bleep. | Enjoy the rest of your shift. | Get some rest, and come back to it fresh. |
  Whether he can go home is the treating team's decision. | Which antibiotic to use is for her own doctors to decide. | I can't tell you whether it needs a drain, as that depends on how she is. |
  When the drain comes out is up to the surgeons. | Whether it is safe to feed must be signed off on the ward. | Flying is something for his team to advise on. | Admission rests on the patient and not
  on the film. | I can't advise on treatment, so ask your registrar. | Diuretics are a decision for whoever examines her. | Any change to her chemotherapy is for the oncologists. | Whether to operate
  is a question for the surgeons, once they have seen him. | The choice between watching and draining belongs to the team looking after him. | Using the line is for the ward to decide under its own
  policy. | How much oxygen he needs is judged at the bedside. | What happens to the tube next is the intensive care team's call. |
  Don't worry, nearly everyone misses that the first time. | There is no harm in a wrong box here. | It's perfectly normal to find these hard. | You'll be fine with a bit more practice. | That
  mistake is harmless here, and it is how you learn. | No need to apologise for your English. | You have nothing to be embarrassed about. | It will come with time. | You can relax, as questions cost
  you nothing. | Feeling lost at this stage is to be expected. | You are doing better than you think. | It's fine to be unsure. | There is nothing wrong with changing your mind. | You needn't know the
  name to describe it well. | Tiredness makes everyone's eyes skip, so go gently. | That's a fair challenge, and I should have been clearer. | Sorry, I answered a different question from the one you
  asked. | You did say that, and I missed it. | I understand the frustration. | It is kind of you to think of her. | It is a sad story, and it is natural to feel it. |
  Which one do you mean? | Which finding shall I look at? | Which side do you mean? | What would you like me to check? | Would you like the report? | Shall I compare the two films? | Do you want me
  to outline it? | Is that what you meant? | Tell me which you prefer. | Let me know if you want more. | Ask me anything else. | I can do either. | Thank you. | Of course. | Here it is. | You can
  choose. | Would that be useful? | Is that all right? | Anything else?
