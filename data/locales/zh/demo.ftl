demo-open =
    试玩地址：{ $address }
    在网页里点“开始”就能玩。在这里按 Ctrl-C 退出，不会留下任何记录。
demo-head = 村长
demo-player = 客人
demo-channel = 村口
demo-topic = 本机试玩。输入 /vk 查看指令。
demo-private = 只有你能看到
demo-used = 使用了
demo-message = 发消息到
demo-newer = 有新消息 ↓
demo-earlier = 查看更早的消息
