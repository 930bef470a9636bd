## Sides

name-red = 红方
name-red-goal = 红方：杀死或放逐所有黑方

name-black = 黑方
name-black-goal = 黑方：{ $majority ->
        [yes] 存活人数过半
       *[no] 杀光其他阵营
    }

name-neutral = 中立
name-neutral-goal = 中立：活到最后三人

## Roles

name-villager = 村民
hint-villager = 没有技能，全靠道具和脑子
rules-villager = 你没有技能，但你的道具一样能杀人、能防身，你的一票同样算数。

name-swordsman = 剑客
hint-swordsman = 宝剑永不磨损，还能劈一发子弹
rules-swordsman = 宝剑永不磨损，也永远属于你。每局一次，你会劈开射向你的子弹。

name-police = 警察
hint-police = 六发子弹，每晚一张通缉令
rules-police = 手枪有六发子弹，盾牌和看门犬都挡不住。每晚还可以发一张通缉令，第二天只要有人投他，就多计一票。

name-detective = 侦探
hint-detective = 查探房屋，寻找线索
rules-detective = 每个白天可以查一间房子的一项情况：屋主是否出门、屋主的道具、凶器痕迹，或来过几个人。夜里还可以亲自上门再查一次。有放大镜时每次能查两项。

name-medium = 灵媒
hint-medium = 预知谁将遇袭
rules-medium = 每晚可以消耗一件道具，得知是否有人要袭击某名玩家（也可以是自己）的家。得到答案后还来得及改变行动。

name-killer = 凶手
hint-killer = 黑方首领，可以下令
rules-killer = 你是黑方首领，每晚必须出手。每局可以下令三次，让队友攻击指定的房子；还有一次攻击可以无视一切防具。

name-accomplice = 帮凶
hint-accomplice = 为凶手叠加伤害
rules-accomplice = 你认识凶手，每晚必须出手。还可以消耗道具，为凶手的攻击叠加伤害。凶手出局后，房号最小的帮凶继承其道具。

name-clown = 小丑
hint-clown = 操纵傀儡去行凶
rules-clown = 你认识凶手，每晚必须出手。也可以操纵别人替你攻击，用一次歇两晚。拿到斧子时，一晚能连砍两家。

name-arsonist = 纵火犯
hint-arsonist = 一把火烧死屋里所有人
rules-arsonist = 你认识凶手，每晚必须出手。也可以改为放火，无视防具，烧死屋里所有人；放一次歇四晚。

name-merchant = 富商
hint-merchant = 花钱雇人保护自己
rules-merchant = 第 1、3、5……夜各得一枚金币。这些夜晚你可以留在家里，每枚金币雇一名保护者。保护者的防具也保护你；可要是雇到黑方，你就没命了。

name-broker = 情报贩子
hint-broker = 逼别人说一句谎
rules-broker = 夜里可以消耗一件道具，上门给人植入一句谎言，对方第二天必须当众说出。不说的话，对方当天不能投票，你的身份也会被公开。

## Items

name-sword = 宝剑
hint-sword = 对方没防具就一击毙命，永不磨损
rules-sword = 剑客专属，不能交易、消耗或丢失。

name-pistol = 手枪
hint-pistol = 盾牌和看门犬都挡不住
rules-pistol = 盾牌和看门犬挡不住子弹，但铁锁和镜子拦得住持枪的人，剑客也能劈开一发。现场会留下弹壳。子弹打光后，手枪装满洗回牌堆。

name-axe = 斧子
hint-axe = 对方没防具就一击毙命
rules-axe = 没被防具挡下就一击毙命。还剩至少两格耐久时，小丑能用它一晚连砍两家。

name-machete = 柴刀
hint-machete = 对方没防具就一击毙命
rules-machete = 没被防具挡下就一击毙命。砍到人才会磨损，被挡下也算。

name-knife = 小刀
hint-knife = 对方没防具就一击毙命
rules-knife = 没被防具挡下就一击毙命。刺到人才会用掉，被挡下也算。

name-crossbow = 十字弩
hint-crossbow = 中箭者活不过下一夜
rules-crossbow = 中箭的人在下一夜结束时死去。射隔壁不用出门：不留脚印，也不怕雾、犬吠、铁锁和镜子。盾牌和看门犬能挡箭。

name-shield = 盾牌
hint-shield = 可挡一次伤害，挡不住子弹
rules-shield = 挡 1 点伤害，所以单靠一面盾挡不住叠加过的攻击。也挡不住子弹、火和凶手无视防具的一击。

name-dog = 看门犬
hint-dog = { $left ->
        [1] 只会叫，已挡不了伤害
        [2] 来人就叫，还可挡一次伤害，挡不住子弹
       *[other] 来人就叫，可挡两次伤害，挡不住子弹
    }
rules-dog = 有人上门就叫，天亮时你会知道。前两格耐久各挡 1 点伤害，但挡不住子弹、火和凶手无视防具的一击；剩最后一格时只会叫，叫过一晚就耗尽。

name-lock = 铁锁
hint-lock = 挡住来人（有例外），但看不见隔壁
rules-lock = 把来人挡在门外，每挡一晚磨损一格。上了锁就看不见隔壁。挡不住放火、凶手无视防具的一击和隔壁射来的弩箭。

name-mirror = 镜子
hint-mirror = 困住来人（有例外），但看不见隔壁
rules-mirror = 把当晚上门的人困入镜子世界，让他们 1 到 3 晚不能行动。摆了镜子就看不见隔壁。挡不住放火、凶手无视防具的一击和隔壁射来的弩箭。

name-magnifier = 放大镜
hint-magnifier = 投票时偷看一人的票数
rules-magnifier = 每轮投票可以查看一名玩家目前的票数。侦探拿着它，每次能查两项。

name-cross = 十字架
hint-cross = 不被灵媒查看；红方不受操纵，黑方不听命令
rules-cross = 自动生效。灵媒看不透持有者；红方持有不受小丑操纵，黑方持有不听凶手命令。

name-elixir = 回魂水
hint-elixir = 复活一名死者
rules-elixir = 夜里对一名死者使用。只要轮到你时你还活着，对方就在天亮时复活，身份不变，原来的道具不再归还（剑客保留宝剑）。

name-task_list = 任务清单
hint-task_list = 做任务赚信用点
rules-task_list = 每次昼夜交替给你一个任务，完成得 1 个信用点。1 点：看牌堆顶的道具；3 点：自动抵消一次放逐；5 点：跳过一次投票。

## Weather

name-sunny = 晴天
rules-sunny = 没有特殊效果。

name-rain = 雨天
rules-rain = 所有出门的人都会留下脚印，天亮时全村都看得见。

name-fog = 雾天
rules-fog = 出门的人都会多走一户：想去 2号，到的是 3号。谁也看不见隔壁。

## Chapters of the rules

name-language = 中文
name-comma = 、
name-pair = { $first }：{ $second }
name-listed = { $first }：{ $second }
name-aside = （{ $words }）
name-game = 村庄杀手
rules-game =
    每人都有一个秘密身份、一间房子和几件道具。
    🔴 红方要让黑方全部出局。
    😈 黑方每晚必须出手，只剩黑方时获胜。
    ⚪ 中立活到最后三人即获胜。
    每一轮：夜里秘密行动，白天讨论，再投票放逐一人。点“**我的家**”随时能看到你可以做什么。

name-night = 夜晚
rules-night =
    选一个主行动，再加上想用的技能，然后点“完成”。时间到之前都可以改。
    房号就是顺序牌，各家从 1号起依次行动，出了门就在那家待到天亮。攻击先落在屋主身上；屋主不在，就落在最先到的访客身上。没被防具挡下就一击毙命。
    不出门，也不用铁锁或镜子，就能看见谁去了左右两家（不足七人时只看得见下一号那家）。
    什么都不选的话，黑方会自动攻击，其他人留在家里。

name-omen = 预兆
rules-omen = 夜里行动截止后的短暂停顿。通灵的灵媒此时得到答案，还可以改变行动。只要配置里有灵媒，每晚都会照样停顿，所以不会泄露任何信息。

name-day = 白天
rules-day = 天亮时公布谁死了，但不说死因；活着的人各摸一件道具。先到“**我的家**”回答点名，然后随便聊，可以撒谎。点“**发言**”可以选一句话让我替你说，双语局会自动翻译；“**更多……**”里可以与邻居交易、声明身份。三分之二的人准备好了，就提前投票。

name-window = 窗户
rules-window = 整晚不出门，就能看到谁去了左右两家（不足七人时只看得见下一号那家）。没人来过，也是一条线索。家里布置了铁锁或镜子、起了雾、被困在镜中，都看不到。从隔壁射来的弩箭不会被看到。

name-roll_call = 点名
rules-roll_call =
    天亮后，每个人向全村交代昨晚在哪；在家的人还可以报最多两条目击。可以“说实话”，说“我在家”，“换个说法”，也可以不答。
    回答先封存，一起宣读之前都能改。宣读之后还能回答一次，会标明是补答。
    ⚡ 表示两种说法不可能都是真的，或者和雨天的脚印对不上。它只根据公开信息得出，不指明是谁在撒谎。图里的虚线箭头只是大家的说法。

name-turns = 轮流发言
rules-turns = 一项设置，在语音频道里默认开启。点名之后，每个活着的真人按房号顺序各发言 30 秒，第一个发言的人每天顺延一号。说完点“过”。之后自由讨论。平票重投之前，先由平票的人发言。村长不会禁言任何人。

name-vote = 投票
rules-vote = 投给另一名存活玩家，或者弃权。得票最多者被放逐；平票则重投一轮。唱票前可以改票，唱票后所有人的票都会公开。

name-winning = 胜负
rules-winning = 黑方全灭，红方获胜；只剩黑方，黑方获胜（开了房规“黑方过半即胜”，人数多于其余所有人就算）。已出局的人随阵营一同获胜。中立角色活到场上不超过三人即获胜，游戏照常继续。连续六天无人死亡、也无人被放逐，游戏结束，红黑都不算赢。

name-ghost = 出局之后
rules-ghost =
    出局的人要保持沉默，因为回魂水可能让你复活。不是黑方的话，每一轮你可以悄悄猜一名存活的黑方：猜对得一分，猜错扣一分，结束时公布猜得最准的人。
    开了房规“遗言”，出局后的那个阶段可以发一次言。开了“亡魂观战”或在练习局里，可以“往生”：放弃复活和猜黑方，看到所有身份和每晚的经过，还能和其他亡魂密语。

## Other names

name-fire = 火
name-casing = 弹壳
# A role, card or weather within a sentence.
name-badge = { $emoji }{ $name }
# What stands before a player's name, and alone for whoever has to type it.
name-number = { $number }号
# One for each house, in order.
name-computers = 阿松 小梅 芦生 青苔 老榆 蕨儿 橡子 藤娘 阿灰 麦子 杉伯 果儿 白桦 榛子 艾草 阿枫 冬青 柏叔 雀儿

## Looking rules up

rules-roles = 角色与阵营……
rules-items = 道具……
rules-chapters = 阶段与天气……
rules-table = 村长、房主与设置……
rules-item = { $use ->
        [weapon] 武器
        [defence] 防具（守家时才能用）
       *[special] 特殊道具
    } · { $durability ->
        [none] 无限耐久
       *[other] 耐久 { $durability }
    } · 共 { $copies } 张
rules-odds = 每 { $all } 夜里有 { $copies } 夜。天亮之前没人知道天气。
