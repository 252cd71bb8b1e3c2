#include "Outing.h"

namespace lantern::test
{
struct Attachment : testing::Test
{
    void ExpectLoadInPlace(const TestGame& game)
    {
        outing.Play(2);
        ASSERT_TRUE(FindCrate(game, 1));
        const Transform shown = FindCrate(game, 1)->GetTransform();
        EXPECT_LT(glm::distance(shown.location, load.GetLocation()), 0.05F);
        EXPECT_THAT(shown.scale, IsAt(load.GetTransform().scale));
    }

    Outing outing{"Camp", PoorLink};
    const TestGame& client = outing.Join();
    Crate& load = outing.Add(1, {0, 1, 0});
};

TEST_F(Attachment, AClientThatLacksTheParentHasThePlaceInTheWorld)
{
    const TestGame& owner = outing.Join();
    Crate& cart = outing.Add(2, {20, 0, 0}, &outing.GetOwn(owner));
    cart.SetNet({.relevancy = Relevancy::OwnerOnly});
    Must(load.AttachTo(cart));
    ExpectLoadInPlace(client);
    cart.SetLocation({22, 0, 1});
    ExpectLoadInPlace(client);
    cart.GetRoot()->SetRelativeScale(Vec3(3));
    ExpectLoadInPlace(client);
    ExpectLoadInPlace(owner);
    EXPECT_FALSE(FindCrate(client, 2));
    EXPECT_EQ(FindCrate(owner, 1)->GetAttachParent(), FindCrate(owner, 2));
}

TEST_F(Attachment, ItStaysInPlaceAsTheParentComesAndGoes)
{
    Crate& cart = outing.Add(2, {20, 0, 0});
    Must(load.AttachTo(cart));
    outing.Play(1);
    for (const Relevancy relevancy : {Relevancy::OwnerOnly, Relevancy::Nearby, Relevancy::Never, Relevancy::Everyone})
    {
        cart.SetNet({.relevancy = relevancy});
        for (int frame = 0; frame < 90; ++frame, outing.Step())
        {
            cart.SetLocation(cart.GetLocation() + Vec3(0.01F, 0, 0));
            ASSERT_LT(glm::distance(FindCrate(client, 1)->GetLocation(), load.GetLocation()), 1);
        }
        EXPECT_EQ(FindCrate(client, 1)->GetAttachParent(), FindCrate(client, 2));
    }
    cart.Destroy();
    ExpectLoadInPlace(client);
}

TEST_F(Attachment, AParentThatOnlyTheServerHasCarriesItToo)
{
    Post& post = outing.server.Spawn<Post>({{20, 0, 0}});
    Must(load.AttachTo(post));
    ExpectLoadInPlace(client);
    post.SetLocation({40, 0, 0});
    ExpectLoadInPlace(client);
    post.SetNet({.relevancy = Relevancy::Nearby});
    ExpectLoadInPlace(client);
    EXPECT_TRUE(FindCrate(client, 1)->GetAttachParent());

    Must(load.AttachTo(post.AddComponent<SceneComponent>("Hook")));
    ExpectLoadInPlace(client);
}

TEST_F(Attachment, APlacedParentThatIsOutOfDateIsNotUsed)
{
    Actor& far = outing.server.GetActor("Far");
    far.SetNet({.relevancy = Relevancy::OwnerOnly});
    far.SetLocation({30, 0, 0});
    Must(load.AttachTo(far));
    ExpectLoadInPlace(client);
}

TEST_F(Attachment, AComponentFromTheParentsConstructionIsFound)
{
    Tank& tank = outing.Add<Tank>(2, {20, 0, 0});
    Must(load.AttachTo(*Cast<SceneComponent>(tank.FindComponent("Turret"))));
    ExpectLoadInPlace(client);
    EXPECT_EQ(FindCrate(client, 1)->GetAttachParent(), FindCrate(client, 2));
}
}
