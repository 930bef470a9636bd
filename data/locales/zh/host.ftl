host-seated = 每项操作都会公开署名。移出玩家和结束游戏，需要其余存活玩家过半同意。
host-umpire = 你是未入座的管理员，操作立即生效，并会公开署名。
host-practice = 练习不计时，一直等着玩家，所以没有暂停和加时。
host-guest = 房主是 { $seat }。任何存活玩家都可以提议结束游戏。
host-lobby = 游戏还没开始。
host-pause = 暂停
host-resume = 恢复
host-add-time = 加时
host-last-call = 催促投票
host-kick = 移出玩家……
host-end = 结束游戏
host-agree = 同意
host-announced = 好了，已在频道里公布。
host-counted = 已记下你的意见。
host-one-more = 再有一人点“恢复”，游戏就继续。要是一直没人点，过一阵你再点一次就行。
host-ended = 游戏已结束。
host-moved = 其余存活玩家过半同意后，游戏就会结束。

time-span = { $count } { $unit ->
        [both] 小时 { $minutes } 分
        [hours] 小时
        [minutes] 分钟
       *[seconds] 秒
    }
