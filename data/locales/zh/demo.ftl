demo-open =
    试玩地址：{ $address }
    在网页里点“开始”就能玩，也可以先添加玩家。在这里按 Ctrl-C 退出，不会留下任何记录。
# One of Discord's locales, and the language's own name for itself.
demo-locale = zh-CN
demo-language = 中文
demo-head = 村长
demo-player = 小满
demo-channel = 村口
demo-yes = 是
demo-no = 否
demo-no-command = 这里没有“{ $typed }”这条命令。输入 / 可以查看全部命令。
demo-bad-option = 这条命令不接受“{ $typed }”，请从输入时弹出的列表里选。
demo-bad-person = 请填写 1 到 32 个字的名字，并选择语言。
demo-gone = 这条消息刚刚变了，操作没有发出，请再试一次。
demo-unanswered = 机器人没有响应，请再试一次。
demo-failed = 无法识别这个请求，操作没有发出。

# The page is sent all of these at once, so they have no variables.
page-channels = 频道
page-topic = 本机试玩。输入 / 查看命令。
page-dm-topic = 这里是你的私信，别人看不到。
page-dm = 私信
page-people = 在线成员
page-you = 你
page-add = 添加玩家
page-add-hint = 新玩家会在新标签页里打开，可以在那里入座。
page-name = 名字
page-language = 语言
page-open = 打开新标签页
page-skip = 快进
page-skip-hint = 让所有人的时间快进……
page-message = 发消息，或输入 / 使用命令
page-send = 发送
page-commands = 命令
page-bot = 应用
page-used = 使用了
page-private = 只有你能看到
page-dismiss = 关闭
page-silent = 静默消息，不会通知
page-thinking = 正在思考……
page-apps = 应用
page-more = 应用及更多
page-copy = 复制文字
page-not-copied = 浏览器不允许复制，请手动选中文字。
page-choose = 请选择
page-select = 确定
page-cancel = 取消
page-submit = 提交
page-newer = 回到最新 ↓
page-picture = 查看大图
page-stopped = 试玩已停止或连不上。运行这条命令后，本页会自动重连：vk demo --port { $port }
page-lost = 刚才的操作可能没有送达，请确认后再试。
page-unknown = 这位玩家属于上一次试玩。
page-restart = 打开新的试玩
