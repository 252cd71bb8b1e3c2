#pragma once

namespace lantern::os
{
/// For the crash handler: ends the process's recording, and writes a copy. False if there is none, or no room for it.
bool SaveCrashRecording(const char* path);
}
