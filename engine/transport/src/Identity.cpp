#include "src/IdentityKeys.h"

#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>

namespace lantern::net
{
using namespace transport;

namespace
{
constexpr std::string_view KeyFileStart = "lantern-secret-key ";
constexpr int KeyFileVersion = 1;
constexpr int MaxKeyFiles = 4096;

Result<Secret> ReadOrMakeSecret(const os::LockedFile& file, const std::string& path)
{
    const std::string text = LN_TRY(ReadFile(path, 4096));
    if (text.empty())
    {
        Secret secret = Secret::Generate();
        LN_TRY(file.Fill(Format("{}{}\n{}\n", KeyFileStart, KeyFileVersion, ToHex(secret.bytes))));
        os::SyncFolder(GetParentPath(path));
        return secret;
    }
    const auto lines = Split(Trim(text), '\n');
    if (!text.starts_with(KeyFileStart) || lines[0].size() < KeyFileStart.size())
        return BadInput("{}:1: this is not a key file; remove it to get a new identity", path);
    if (ParseInteger(Trim(lines[0].substr(KeyFileStart.size()))) != KeyFileVersion)
        return BadInput("{}:1: this engine reads only version {} of key files", path, KeyFileVersion);
    Secret secret;
    if (lines.size() != 2 || !FromHex(lines[1], secret.bytes))
        return BadInput("{}:2: the key is damaged; restore the file, or remove it to get a new identity", path);
    return secret;
}
}

Result<PublicKey> PublicKey::Parse(std::string_view hex)
{
    PublicKey key;
    if (!FromHex(hex, key.bytes))
        return BadInput("a key is 64 hexadecimal digits");
    return key;
}

std::string PublicKey::ToText() const
{
    return ToHex(bytes);
}

Identity Identity::Generate()
{
    return Identity(std::make_shared<Keys>(Secret::Generate()));
}

Result<Identity> Identity::Claim(const std::string& folder, std::string_view name)
{
    LN_TRY(CreateFolders(folder));
    for (int number = 1; number <= MaxKeyFiles; ++number)
    {
        const std::string path =
            JoinPath(folder, number == 1 ? Format("{}.key", name) : Format("{}-{}.key", name, number));
        if (auto file = LN_TRY(os::LockedFile::TryOpen(path)))
        {
            const Secret secret = LN_TRY(ReadOrMakeSecret(*file, path));
            return Identity(std::make_shared<Keys>(secret, std::move(file)));
        }
    }
    return Failure("{}: all {} keys named {} are in use", folder, MaxKeyFiles, name);
}

const PublicKey& Identity::GetPublicKey() const
{
    return keys_->publicKey;
}
}
