ghost-last-words = 🪦 **你出局了，可以留遗言**。本阶段结束前，你可以在频道里发一次言，还可以点“**遗言**”说一句。之后请保持沉默。
ghost-may-speak = 🕯️ 请 { $seats } 发表遗言。
ghost-passed-on = 👻 { $seat } 已经往生，不能再被复活。
ghost-watching = 👻 **你已往生，开了上帝视角**。别向活人透露半个字。
