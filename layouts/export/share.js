let shared = 0;
for (const collection of [game.items, game.cards, game.tables, game.scenes, game.macros, game.journal]) {
  for (const document of collection) {
    const wanted = document.flags[KIT.flag];
    if (wanted?.kit !== KIT.id) continue;
    await document.update({ "ownership.default": wanted.level });
    shared += 1;
  }
}
ui.notifications.info(`Set the permissions of ${shared} documents.`);
