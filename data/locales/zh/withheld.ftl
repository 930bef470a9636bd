withheld-line = -# 🚫 { $controls }：{ $cause ->
        [must_attack] 黑方每晚必须出手。
        [no_weapon] 你没有武器。
        [no_card] 你没有多余的道具。
        [guarded] 你雇了保护者，今晚不能出门。
        [going_out] 待在家里才能用。
        [even_night] 只有第 1、3、5……夜能用。
        [no_coin] 你没有金币。
        [no_killer] 凶手已经出局。
        [no_teammate] 没有存活的队友。
        [nobody_dead] 还没有可以复活的人。
        [no_credits] 信用点不够。
        [sealed] 点名宣读之后才能用。
        [no_vision] 先用“通灵”，才能预设备用行动。
        [used] 已经用过了。
       *[used_up] 次数用完了。
    }
withheld-attack = 攻击
withheld-promised = -# 🚫 { $items }：今晚要消耗掉，不能再用于主行动。
withheld-another = 今晚不能再加了。想重选，先点“**撤销**”。
withheld-dropped = ⚠️ 这一项和新的安排冲突，已经撤销：{ $move }
