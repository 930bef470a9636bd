saying-suspect = { $phrasing ->
        [1] Keep an eye on { $about }
        [2] I mean to vote out { $about }
       *[0] I suspect { $about }
    }{ $grounds ->
        [footprints] : look at the footprints.
        [outing] , who was out at night.
        [weapon] , who has the weapon for it.
        [lied] , whose story does not hold.
        [ballot] , after that ballot.
        [claim] : I do not buy that claim.
       *[hunch] . Call it a hunch.
    }
saying-trust = { $phrasing ->
        [1] I would vouch for { $about }.
        [2] Leave { $about } be: that one is honest.
       *[0] I trust { $about }.
    }
saying-saw = { $phrasing ->
        [1] { $about } went to house { $where } last night.
        [2] I am sure that { $about } called at house { $where }.
       *[0] Last night I saw { $about } go to house { $where }.
    }
saying-was_out = { $phrasing ->
        [1] { $about } did not sleep at home.
        [2] Ask { $about } about going out last night.
       *[0] { $about } was out last night.
    }
saying-was_in = { $phrasing ->
        [1] { $about } slept at home.
        [2] I know that { $about } was in last night.
       *[0] { $about } was home last night.
    }
saying-armed = { $phrasing ->
        [1] Mind { $about }, who has the { $trace }.
        [2] The { $trace } is with { $about }.
       *[0] { $about } holds the { $trace }.
    }
saying-trace = { $phrasing ->
        [1] I found { $trace } marks in house { $where }.
        [2] Look in house { $where }: those are { $trace } marks.
       *[0] House { $where } has { $trace } marks.
    }
saying-stayed = { $phrasing ->
        [1] I never left my house.
        [2] I was in bed all night.
       *[0] I stayed home last night.
    }
saying-went = { $phrasing ->
        [1] I only walked over to house { $where }.
        [2] I admit it: I called at house { $where }.
       *[0] Last night I went to house { $where }.
    }
saying-disturbed = { $phrasing ->
        [1] I had a caller in the night.
        [2] Somebody tried my house last night.
       *[0] Someone came to my door last night.
    }
saying-i_am = { $phrasing ->
        [1] Believe me, my role is { $role }.
        [2] I may as well say it: my role is { $role }.
       *[0] My role is { $role }.
    }
