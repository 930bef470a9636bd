name-game = 村庄杀手
name-red = 红方
name-black = 黑方
name-neutral = 中立
name-red-goal = 红方：杀死或放逐所有黑方
name-black-goal = 黑方：除掉黑方以外的所有人
name-neutral-goal = 中立：活到只剩三人或更少

name-villager = 村民
name-swordsman = 剑客
name-police = 警察
name-detective = 侦探
name-medium = 灵媒
name-killer = 凶手
name-accomplice = 帮凶
name-clown = 小丑
name-arsonist = 纵火犯
name-merchant = 富商
name-broker = 情报贩子

name-sword = 宝剑
name-pistol = 手枪
name-axe = 斧子
name-machete = 柴刀
name-knife = 小刀
name-crossbow = 十字弩
name-shield = 盾牌
name-dog = 看门犬
name-lock = 铁锁
name-mirror = 镜子
name-magnifier = 放大镜
name-cross = 十字架
name-elixir = 回魂水
name-task_list = 任务清单
name-fire = 火
name-casing = 弹壳

name-sunny = 晴天
name-rain = 雨天
name-fog = 雾天

name-night = 夜晚
name-omen = 预兆
name-day = 白天
name-vote = 投票
name-winning = 胜负
name-ghost = 出局之后

# A player, for whoever has to type them.
name-number = { $number } 号

# One for each house, in order.
name-computers = 阿松 小梅 芦生 青苔 老榆 蕨儿 橡子 藤娘 阿灰 麦子 杉伯 果儿 白桦 榛子 艾草 阿枫 冬青 柏叔 雀儿
