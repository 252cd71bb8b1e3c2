#pragma once

#include "src/Crypto.h"

#include <lantern/core/detail/LockedFile.h>
#include <lantern/transport/detail/Identity.h>

namespace lantern::net
{
struct Identity::Keys
{
    transport::Secret secret;
    std::unique_ptr<os::LockedFile> file;
    PublicKey publicKey{transport::DerivePublicKey(secret)};
};
}
