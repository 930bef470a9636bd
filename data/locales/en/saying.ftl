# A person's line is "plain". A computer's has the $voice of its temperament, and a $phrasing of 0 or 1.
# An owed lie is matched against the plain wording.

saying-suspect = { $voice ->
        [blunt] { $phrasing ->
            [1] The one to exile is { $about }
           *[0] I say it is { $about }
        }
        [wary] { $phrasing ->
            [1] I hate to say it, but I doubt { $about }
           *[0] I am uneasy about { $about }
        }
        [curious] { $phrasing ->
            [1] Let us talk about { $about }
           *[0] I keep coming back to { $about }
        }
       *[plain] I suspect { $about }
    }{ $grounds ->
        [footprints] : look at the footprints.
        [outing] , who was out at night.
        [weapon] , who has the weapon for it.
        [lied] , whose story does not hold.
        [ballot] , after that ballot.
        [claim] : I do not buy that claim.
        [witnessed] . I saw them at the door of house { $where } with my own eyes.
        [seen] , who was seen at house { $where } and did not own up.
        [doorstep] , who was at house { $where } on the night that someone died there.
        [away] . I called there, and they were out.
        [door] . Somebody tried my door, and they say they were home.
        [slander] , who is lying about where I was.
        [silent] , who gave no answer at the roll call.
        [elimination] . I do not see who else it could be.
        [agreed] , for the reasons you have heard.
       *[hunch] . Call it a hunch.
    }
saying-trust = { $voice ->
        [blunt] Leave { $about } be. That one is honest.
        [wary] { $phrasing ->
            [1] I accuse nobody yet, but I would vouch for { $about }.
           *[0] Let us not be hasty. I do believe { $about }, though.
        }
        [curious] I have looked for a hole in what { $about } says, and found none.
       *[plain] I trust { $about }.
    }
saying-saw = { $voice ->
        [blunt] { $about } went to house { $where }. I watched it happen.
        [wary] It was dark, but I am sure that { $about } called at house { $where }.
        [curious] What did { $about } want at house { $where }? I saw them go.
       *[plain] Last night I saw { $about } go to house { $where }.
    }
saying-was_out = { $voice ->
        [blunt] { $about } did not sleep at home, and that is a fact.
        [wary] You should know that { $about } was not in last night.
        [curious] { $about } was out last night. I wonder why.
       *[plain] { $about } was out last night.
    }
saying-was_in = { $voice ->
        [blunt] { $about } was home. Look somewhere else.
        [wary] In fairness to { $about }: they were in last night.
        [curious] I checked on { $about }, and they really were home.
       *[plain] { $about } was home last night.
    }
saying-armed = { $voice ->
        [blunt] Mind { $about }, who has the { $trace }.
        [curious] Why would { $about } keep the { $trace }?
       *[plain] { $about } holds the { $trace }.
    }
saying-trace = { $voice ->
        [blunt] I found { $trace } marks in house { $where }.
        [curious] Look in house { $where }: those are { $trace } marks.
       *[plain] House { $where } has { $trace } marks.
    }
saying-stayed = { $voice ->
        [blunt] I never left my house.
        [wary] I was at home all night, truly.
        [curious] Me? I was at home.
       *[plain] I stayed home last night.
    }
saying-went = { $voice ->
        [blunt] I went to house { $where }. What of it?
        [wary] I did walk over to house { $where }. I have nothing to hide.
        [curious] I only went to have a look at house { $where }.
       *[plain] Last night I went to house { $where }.
    }
saying-disturbed = { $voice ->
        [blunt] Somebody tried my door last night.
        [wary] There was someone at my door in the night. I hardly slept.
        [curious] I had a caller in the night. Who was it?
       *[plain] Someone came to my door last night.
    }
saying-i_am = { $voice ->
        [blunt] { $role }. Next question.
        [wary] I may as well say it: my role is { $role }.
        [curious] My role is { $role }. And yours?
       *[plain] My role is { $role }.
    }

# Only in reply.
saying-saw_nothing = { $voice ->
        [blunt] I saw nobody.
        [wary] I saw nobody, I am sorry to say.
        [curious] I saw nobody, though I wish I had.
       *[plain] I saw nobody last night.
    }
saying-no_comment = { $voice ->
        [blunt] That is my business.
        [wary] I would rather not say, with a killer listening.
        [curious] Why do you want to know?
       *[plain] I would rather not say.
    }
saying-denial = { $voice ->
        [blunt] Rubbish. You have the wrong house.
        [wary] You are mistaken about me, you really are.
        [curious] Me? Go through the stories again.
       *[plain] You have the wrong one.
    }
saying-plea = { $voice ->
        [blunt] { $phrasing ->
            [1] Vote me out, and black will thank you for it.
           *[0] Exile me, and you will be sorry by morning.
        }
        [wary] { $phrasing ->
            [1] I have done this village no harm. Please do not send me away.
           *[0] Please think again before you vote. It is not me.
        }
        [curious] { $phrasing ->
            [1] Is it not odd how quickly you settled on me? Think again.
           *[0] Before you vote me out, ask who gains by it.
        }
       *[plain] Do not exile me. It is not me.
    }

# When a line is about its own speaker, as a lie can be.
saying-suspect-own = I am the one to suspect.
saying-trust-own = You can trust me.
saying-saw-own = { saying-went }
saying-was_out-own = I was out last night.
saying-was_in-own = { saying-stayed }
saying-armed-own = I have the { $trace }.

question-whereabouts = Where were you last night?
question-sighting = What did you see?
question-role = What is your role?
question-suspect = Whom do you suspect, and why?
question-waiting = **{ $seat } asks you:** { $question }

form-ask = Ask
form-ask-hint = Put a question to anyone, for all to hear. A computer answers at once, and a person gets it on their panel. Twice a day.
form-ask-query = Which question?
order-ask = To { $target }: “{ $query }”
form-reply = Answer
form-reply-hint = Everyone hears your answer. You may lie, and it is not one of your three statements.
order-reply = { order-state }

form-saying-saw_nothing = I saw nobody
form-saying-no_comment = I would rather not say
form-grounds-witnessed = I saw them at a door
form-grounds-seen = seen by another, and did not own up
form-grounds-doorstep = was at the house of the dead
form-grounds-away = out when I called
form-grounds-door = somebody tried my door
form-grounds-slander = lying about me
form-grounds-silent = silent at the roll call
form-grounds-elimination = nobody else is left
form-grounds-agreed = I agree with the others
