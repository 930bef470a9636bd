denied-no_game = There is no game here. `/vk start` opens one.
denied-which_game = You are in several games. Use that command in the channel of the one you mean.
denied-set_aside = I cannot read my record of that game. Tell whoever runs me. `/vk start` opens a new one.
denied-game_gone = That game is no longer kept. `/vk start` opens a new one.
denied-game_over = That game is over. `/vk recap` tells its story.
denied-channel_busy = This channel already has a game. `/vk join` joins it, or start another in a thread.
denied-channel_barred = In this server, games are played in { $channels }.
denied-needs_permissions = I cannot run a game here without these permissions: { $permissions }.
denied-too_many_lobbies = This server already has { $most } lobbies open. Join one, or wait for one to begin.
denied-too_many_hosted = You already host tables in { $channels }. Close one with `/vk end` before you open another.
denied-left_server = You are no longer in that game's server, so you cannot play in it.
denied-too_fast = Too many clicks at once. Wait a second.
denied-too_slow = I was too slow to open the form. Please try again.
denied-not_saved = That was not saved: I cannot write my records just now. Nothing changed. Please try again.
denied-broken = Something went wrong on my side. Press **My house** to see how things stand.
denied-unknown_control = I do not know that button or choice. `/vk me` shows your panel.
denied-not_playing = You are not in this game. `/vk join` takes a seat.
denied-not_host = Only the host can do that.
denied-not_lobby_host = Only the host can do that. Anyone who has joined, and then waited long for a silent host, can too.
denied-not_manager = That needs the Manage Server permission.
denied-server_only = That works only in a server.
denied-already_in = You are already in.
denied-full = The village is full: it has 19 houses.
denied-barred = You cannot take a seat in this game again.
denied-begun = The game has already begun.
denied-not_begun = The game has not begun yet.
denied-too_few_roles = Only { $roles } roles are picked, too few for { $players } players. Add roles in Settings.
denied-flawed_roles = That set cannot be played: { $flaw ->
        [no_killer] it needs the Killer.
        [no_red] it needs at least one Red role.
        [too_few] it needs at least 4 roles.
       *[too_many] there are not that many cards.
    }
denied-bad_timer = The { $phase ->
        [night] night
        [day] day
       *[vote] vote
    } needs a length from 10 seconds to 72 hours, such as 90s, 5m or 12h.
denied-unclear_timer = I could not read “{ $typed }” as a length, so the { $phase ->
        [night] night
        [day] day
       *[vote] vote
    } is unchanged. Try 90s, 5m or 1h30.
denied-unclear_hour = I could not read “{ $typed }” as a time of day, so { $hour ->
        [dawn] dawn
        [vote] the vote
       *[count] the count
    } is unchanged. Try 09:00 or 6pm.
denied-unclear_zone = I do not know which time zone “{ $typed }” is. Try a large city, Europe/Paris or UTC+8.
denied-bad_hours = The hours are unchanged. Dawn, the vote and the count must come in that order, an hour or more apart, and leave 4 hours for the night. Write 6 in the evening as 18:00 or 6pm.
denied-no_zone = A daily game needs a time zone. Name it under **Hours** in the settings, then press **Begin** again.
denied-fixed_hours = A daily game keeps its hours, so nothing can be cut short or made longer.
denied-table_too_small = { $players } people have joined, so the table cannot be smaller than that.
denied-bad_text = Write from 1 to { $most } characters.
denied-no_links = No links or mentions, please.
denied-old_phase = That was for an earlier phase, so nothing changed.
denied-vote_closed = That vote has closed.
denied-own_name = You cannot vote for yourself.
denied-not_now = That cannot be done right now.
denied-no_more_time = No more time can be added in this phase.
denied-paused_once = A host who plays can pause once in each phase.
denied-no_cutting_short = A host who plays cannot cut a night or a vote short.
denied-too_early = A host who plays can make the last call only in the day's last quarter, and not after someone has asked for time. Press **Ready to vote** instead.
denied-one_motion = Your last call for a kick is still open.
denied-motion_closed = That call is no longer open.
denied-no_say = Only the living have a say in that.
denied-nobody_to_agree = A kick needs a third living player to agree, and none is here.
denied-own_case = You have no say in a call about yourself.
denied-came_first = You cannot remove someone who came before you, nor close their lobby. You can leave it.
denied-whispered_out = You have whispered enough for this phase.
denied-not_your_turn = Only whoever has the floor can pass it on.
denied-not_all_heard = The roll call and everyone's turn come before the last call.
denied-no_lie = You owe no lie.
denied-not_your_message = Show me a message that you wrote in the game's channel.
denied-not_the_lie = That message does not hold the sentence. Copy it from **My house**.
denied-no_story = I have no finished game to tell of here.
denied-no_topic = I know no such topic. Try `/vk rules` and pick from the list.

denied-dead = The dead cannot do that.
denied-trapped = You are trapped in the mirror, and can give no orders.
denied-wrong_phase = That does not belong to this phase.
denied-not_open = That is not open to you now.
denied-not_a_choice = That is not one of your choices.
denied-already_read = The roll call has been read out, so that stands. You can add to it with **Speak**.
denied-no_ballot = You left your lie unsaid, so today you can only abstain.

denied-view_channel = View Channel
denied-send_messages = Send Messages
denied-send_messages_in_threads = Send Messages in Threads
denied-embed_links = Embed Links
denied-attach_files = Attach Files
denied-read_message_history = Read Message History
denied-connect = Connect
