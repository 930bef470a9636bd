told-dealt = 你是{ $role }，起手道具：{ $items }。
told-exposure = 🎯 { $seat } 身份已暴露，确实是{ $role }。
told-ordered = 📝 { $move }
told-paid = 你消耗了{ $item }。
told-foresaw = 🔮 { $omen ->
        [yes] 有危险：这一夜有人要对 { $target } 下手。
        [no] 平安：这一夜没人冲着 { $target } 去。
       *[clouded] { $target } 带着十字架，你什么也看不清。
    }
told-replaced = 你身不由己，原定的行动被人改掉了。
told-stayed-home = 你留在了家里。
told-stood-guard = 你在 { $house } 家当了一夜护卫。
told-strayed = 🌫️ 雾太大，你错过了 { $house } 家。
told-turned-back = 雾里绕下去就是自己家，你索性没去。
told-entered = 你进了 { $house } 家，屋主{ $householder_in ->
        [yes] 在家
       *[no] 不在
    }。
told-locked-out = 🔒 { $house } 家上了锁，你只好回家。
told-trapped = 🪞 { $house } 家的镜子困住了你，接下来 { $nights } 晚无法行动。
# A bolt may be shot from home, with no line before it to say where it went.
told-struck = { $kind ->
        [crossbow] 你瞄准了 { $house } 家。
       *[other] {""}
    }{ $outcome ->
        [nobody] 你的{ $item }扑了个空。
        [absorbed] 你的{ $item }被防具挡下了。
        [parried] 你的子弹被一剑劈成两半。
        [wounded] 弩箭射伤了屋里的人。
       *[killed] 你用{ $item }杀了一个人。
    }
told-burned = 🔥 你烧了 { $house } 家，然后回了家。
told-implanted = { $heard ->
        [yes] 🎭 屋里有人记下了你的谎言，得替你说出来。
       *[no] 🎭 屋里没人，谎话没处说。
    }
told-defended = { $kind ->
        [dog] 🐕 你的狗叫了：有人来过。
        [lock] 🔒 你的铁锁把人挡在了门外。
       *[mirror] 🪞 你的镜子困住了来人。
    }
told-absorbed = 你的{ $item }挡下了一次伤害。
told-survived = { $outcome ->
        [parried] ⚔️ 有人朝你开枪，你一剑劈开了子弹。这招只能用一次。
        [wounded] 🩸 你中了一支弩箭。
       *[absorbed] 有人对你下手，好在你毫发无伤。
    }
told-worn-out = 你的{ $item }用尽了。
told-found = 🔎 { $detail ->
        [items] { $items ->
            [none] { $house } 手里没有道具。
           *[other] { $house } 手里有：{ $items }。
        }
        [traces] { $traces ->
            [none] { $house } 家没有凶器的痕迹。
           *[other] { $house } 家留下的痕迹：{ $traces }。
        }
        [visitors] 有 { $visitors } 人到过 { $house } 家门口。
       *[outing] { $outing ->
            [yes] { $house } 夜里出过门。
           *[no] { $house } 夜里没出门。
        }
    }
told-lie-owed = 🎭 你被植入了一句话：“{ $statement }”
told-silenced = 🎭 你没说那句谎话，失去了当天的投票权。
told-returned = ✨ 回魂水把你救了回来。原来的道具没了，但你又能发言和投票了。
told-inherited = 你继承了凶手的道具：{ $items }。
told-drew = 新道具：{ $item }。
told-task-done = 📋 任务完成，获得 1 个信用点。
told-peeked = 👀 牌堆最上面是{ $item }。
told-vote-bought = ⏭️ 你花信用点跳过了投票。
told-traded = 🤝 你和 { $partner } 完成了交易：{ $gave ->
        [none] 没给东西
       *[other] 给出{ $gave }
    }，{ $got ->
        [none] 没有回礼
       *[other] 得到{ $got }
    }。
told-declined = ✋ { $partner } 拒绝了你的交易。
told-glimpsed = 🔍 { $target } 目前有 { $votes } 票。
told-neutral-won = 🏆 村里只剩不到四人，而你还活着。无论结局如何，你都赢了。
