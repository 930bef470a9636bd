withheld-line = -# 🚫 { $controls }: { $cause ->
        [must_attack] the Black team must attack.
        [no_weapon] you hold no weapon.
        [no_card] you have no card to spare.
        [guarded] you have hired a guard, and so stay home.
        [going_out] only if you stay home.
        [even_night] only on nights 1, 3, 5…
        [no_coin] you have no coin.
        [no_killer] the Killer is dead.
        [no_teammate] no teammate is left.
        [nobody_dead] there is nobody to bring back.
        [no_credits] you have too few credits.
        [sealed] only once the roll call has been read.
        [no_vision] only with a vision.
        [used] you have already used it.
       *[used_up] you have none left.
    }
withheld-attack = Attack
withheld-promised = -# 🚫 { $items }: set aside as payment, so not for your order.
withheld-another = That is all you can afford tonight. To choose afresh, press **Remove**.
withheld-dropped = ⚠️ This no longer fits your plan, so I have dropped it: { $move }
