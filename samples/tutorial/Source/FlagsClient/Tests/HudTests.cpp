#include "Hud.h"

#include <lantern/testing/TestGame.h>
#include <lantern/ui/GameUi.h>

using namespace lantern;

TEST(Hud, NamesWhoHasAFlag)
{
    TestGame game({.url = "Main?Name=Ada", .hasScreen = true});
    game.Hold(Key::W, 5);
    const Hud* hud = game.GetEngine().GetServices().Get<GameUi>().Find<Hud>();
    ASSERT_NE(hud, nullptr);
    EXPECT_TRUE(hud->GetShownText().contains("Ada has the blue flag"));
}
