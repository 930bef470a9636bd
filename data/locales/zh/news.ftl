news-dawn = 第 { $night } 天，天亮了
news-died = 昨夜死亡
news-nobody-died = 昨夜是平安夜。
news-returned = 死而复生
news-wanted = 被通缉，票数 +1
news-living = 存活
news-sunny = 昨夜天晴。
news-rain = { $walks ->
        [0] 昨夜下了雨，泥地上却没有脚印。
       *[other] 昨夜下了雨，泥地上留下了脚印：
    }
news-fog = 昨夜大雾，出门的人都多走了一户。
news-picture = { $houses } 间房子围成一圈。天气：{ $weather }。{ $graves ->
        [none] {""}
       *[other] 墓碑：{ $graves }号。
    }{ $walks ->
        [none] {""}
       *[other] { $story ->
            [yes] 行踪
           *[no] 脚印
        }：{ $walks }。
    }{ $shots ->
        [none] {""}
       *[other] 在家放箭：{ $shots }。
    }
news-claims = 自称{ $role }
news-broker-named = 🎭 有人没说出被植入的谎言，我只好挑明：{ $seat } 是情报贩子。
news-vote-skipped = ⏭️ 有人花了信用点，今天不投票。
news-count = 第 { $night } 天唱票
news-warrant = 📜 通缉令
news-abstained = 弃权
news-exiled = { $seats } 被放逐了。
news-pardoned = { $seats } 花 3 个信用点抵消了放逐。
news-runoff = 出现平票，要在这几人里重投一轮。
news-role-hidden = 不亮牌，身份到游戏结束才公开。
news-nobody = 今天没有人被放逐。
