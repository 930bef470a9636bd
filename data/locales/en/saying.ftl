# A person's line is "plain". A computer's has the $voice of its temperament, and a $phrasing of 0, 1 or 2.
# An owed lie is matched against the plain wording, whose $phrasing is 0.

saying-suspect = { $voice ->
        [blunt] { $phrasing ->
            [1] The one to exile is { $about }
            [2] My eye is on { $about }
           *[0] I say it is { $about }
        }
        [wary] { $phrasing ->
            [1] I hate to say it, but it may be { $about }
            [2] I am not sure of { $about }
           *[0] I am uneasy about { $about }
        }
        [curious] { $phrasing ->
            [1] Let us talk about { $about }
            [2] I wonder about { $about }
           *[0] I keep coming back to { $about }
        }
       *[plain] I suspect { $about }
    }{ $grounds ->
        [footprints] { $phrasing ->
            [1] . The mud does not lie.
            [2] , whose tracks we have all seen.
           *[0] , going by the footprints.
        }
        [outing] { $phrasing ->
            [1] , who did not stay home.
            [2] . Why go out in the dark?
           *[0] , who was out at night.
        }
        [weapon] , who has the weapon for it.
        [lied] { $phrasing ->
            [1] , whose story does not add up.
            [2] . That story has a hole in it.
           *[0] , whose story does not hold.
        }
        [ballot] , after that ballot.
        [claim] { $phrasing ->
            [1] . That claim rings false.
            [2] , who is not what they claim to be.
           *[0] : I do not buy that claim.
        }
        [witnessed] . I saw them at the door of house { $where } with my own eyes.
        [seen] , who was seen at house { $where } and did not own up.
        [doorstep] , who was at house { $where } on the night that someone died there.
        [away] . I called there, and they were out.
        [door] . Somebody tried my door, and they say they were home.
        [slander] { $phrasing ->
            [1] , who is making things up about me.
            [2] . What they say of me is false.
           *[0] , who is lying about where I was.
        }
        [silent] , who gave no answer at the roll call.
        [elimination] . I do not see who else it could be.
        [agreed] { $phrasing ->
            [1] , and I am not the only one.
            [2] . You have heard why.
           *[0] , for the reasons you have heard.
        }
       *[hunch] { $phrasing ->
            [1] . It is only a feeling.
            [2] , though I have no proof.
           *[0] . Call it a hunch.
        }
    }
saying-trust = { $voice ->
        [blunt] { $phrasing ->
            [1] { $about } is all right by me.
            [2] Waste no votes on { $about }.
           *[0] Leave { $about } be. That one is honest.
        }
        [wary] { $phrasing ->
            [1] I accuse nobody yet, but I would vouch for { $about }.
            [2] If I must trust somebody, it is { $about }.
           *[0] Let us not be hasty. I do believe { $about }, though.
        }
        [curious] { $phrasing ->
            [1] Does anybody doubt { $about }? I do not.
            [2] So far, { $about } makes sense to me.
           *[0] I have looked for a hole in what { $about } says, and found none.
        }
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
            [1] Vote me out, and the killers will thank you for it.
            [2] I am not your killer. Save your votes.
           *[0] Exile me, and you will be sorry by morning.
        }
        [wary] { $phrasing ->
            [1] I have done this village no harm. Please do not send me away.
            [2] I know how it looks, but I am innocent.
           *[0] Please think again before you vote. It is not me.
        }
        [curious] { $phrasing ->
            [1] Is it not odd how quickly you settled on me? Think again.
            [2] And when I am gone and the killing goes on?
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
