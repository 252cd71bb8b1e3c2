#include <lantern/core/Files.h>
#include <lantern/transport/detail/Identity.h>

#include <filesystem>
#include <gmock/gmock.h>

namespace lantern::net
{
namespace
{
TEST(Identities, OneIsHeldAsLongAsAnyCopyAndThenComesBack)
{
    const TemporaryFolder folder;
    const auto claim = [&] { return Identity::Claim(folder / "keys", "Player").value(); };
    std::optional<Identity> first = claim();
    const PublicKey key = first->GetPublicKey();
    std::optional<Identity> copy = first;
    first.reset();
    const Identity second = claim();
    EXPECT_NE(second.GetPublicKey(), key);
    copy.reset();
    EXPECT_EQ(claim().GetPublicKey(), key);
    EXPECT_THAT(ListFolder(folder / "keys"), testing::ElementsAre("Player-2.key", "Player.key"));
    using std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(folder / "keys/Player.key").permissions(),
              perms::owner_read | perms::owner_write);
}

TEST(Identities, ADamagedFileIsNamedAndKept)
{
    const TemporaryFolder folder;
    const std::pair<std::string, std::string> cases[] = {
        {"hello", "A.key:1: this is not a key file"},
        {"lantern-secret-key ", "A.key:1: this is not a key file"},
        {"lantern-secret-key 2\n" + std::string(64, 'a'), "A.key:1: this engine reads only version 1"},
        {"lantern-secret-key 1\n", "A.key:2: the key is damaged"},
        {"lantern-secret-key 1\n" + std::string(63, 'a') + "x", "A.key:2: the key is damaged"},
    };
    for (const auto& [text, complaint] : cases)
    {
        ASSERT_TRUE(WriteFile(folder / "A.key", text));
        const auto claimed = Identity::Claim(folder.GetPath(), "A");
        ASSERT_FALSE(claimed);
        EXPECT_THAT(claimed.error().message, testing::HasSubstr(complaint));
        EXPECT_EQ(ReadFile(folder / "A.key", 1000).value(), text);
    }
    EXPECT_FALSE(Identity::Claim(folder / "A.key", "B"));
}

TEST(Identities, APublicKeyReadsBackFromItsText)
{
    const PublicKey key = Identity::Generate().GetPublicKey();
    EXPECT_EQ(PublicKey::Parse(key.ToText()).value(), key);
    for (const std::string& bad : {std::string(), key.ToText().substr(2), key.ToText() + "00", std::string(64, 'g')})
        EXPECT_FALSE(PublicKey::Parse(bad));
}
}
}
