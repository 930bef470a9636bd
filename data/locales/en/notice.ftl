notice-restored = ⏪ I have been restored from a backup. This table goes on from the post below, and whatever happened after that point no longer counts.
notice-last_call = 🔔 Last call: the vote opens within { time-span }.
notice-back_online = I dozed off. Your orders are safe, and { $daily ->
        [yes] the hours stand. A phase that lost over a quarter runs a day longer.
       *[no] you have your time back.
    }
notice-can_post_again = I was shut out of this channel for a while. The game waited for you.
notice-stand_in = 🤖 The computer now plays for { $seats }.
notice-took_back = { $seats } is back.
notice-latecomer = { $seats } has moved in, in a computer's place.
notice-new_host = 👑 { $by } is now the host.
notice-shown_out = { $by } removed a player from the lobby.
notice-paused = ⏸️ { $by } paused the game. Any two players can press Resume.
notice-resumed = ▶️ { $by } resumed the game.
notice-pause_lifted = ▶️ The players lifted the pause.
notice-more_time = ⏳ { $by } added { time-span }.
notice-called_last = 🔔 { $by } made the last call: { time-span }.
notice-move_to_end = 🛑 { $by } wants to end the game. It ends if most of the other living players agree.
notice-move_to_kick = 🛑 { $by } wants to kick { $seats }. It happens if most of the living, apart from those two, agree.
notice-kicked = { $seats } was kicked at the call of { $by }. The computer takes the seat.
notice-kicked_by = { $by } kicked { $seats }. The computer takes the seat.
notice-ended_by = 🛑 The game was ended at the call of { $by }.
notice-played_out = ⏭️ { $by } called the end, with no other living player to ask. The computers play it out, and the result counts.
notice-deserted = ⏭️ Nobody is left at the table. The computers play it out, and the result counts.
notice-refused = Discord would not take my message. Press **My house** or use `/vk me` to see how things stand.
notice-hello = I am the village head of **Village Killer**. Type `/vk start` to play, with friends or alone.
