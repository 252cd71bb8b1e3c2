#include "src/os/Descriptor.h"

#include <lantern/core/Files.h>
#include <lantern/core/detail/Os.h>

#include <cstring>

#include <dlfcn.h>
#include <elf.h>
#include <fcntl.h>
#include <link.h>

namespace lantern::os
{
namespace
{
std::string_view TextAt(const std::string& table, std::size_t offset)
{
    return offset < table.size() ? std::string_view(table.c_str() + offset) : std::string_view();
}
}

std::string GetEngineBinaryFolder()
{
    Dl_info symbol{};
    link_map* library = nullptr;
    dladdr1(reinterpret_cast<void*>(&TextAt), &symbol, reinterpret_cast<void**>(&library), RTLD_DL_LINKMAP);
    // The executable, which holds this code in a monolithic build, has no name in that list.
    return GetParentPath(*library->l_name ? GetAbsolutePath(library->l_name) : GetExecutablePath());
}

std::string GetLibraryFileName(std::string_view module)
{
    return Format("libLantern-{}.so", module);
}

Result<std::string> ReadLibrarySection(const std::string& path, std::string_view section)
{
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file)
        return BadInput("{}: {}", path, DescribeError());
    const auto damaged = [&] { return BadInput("{}: this is not a whole x86-64 library", path); };
    const auto readInto = [&](void* memory, std::size_t size, std::uint64_t offset) {
        return pread(file.Get(), memory, size, static_cast<off_t>(offset)) == static_cast<ssize_t>(size);
    };
    const auto readSection = [&](const Elf64_Shdr& header) -> Result<std::string> {
        constexpr std::size_t MaxSectionSize = std::size_t{64} << 20U;
        if (header.sh_size > std::min<std::uint64_t>(MaxSectionSize, lseek(file.Get(), 0, SEEK_END)))
            return damaged();
        std::string bytes(header.sh_size, '\0');
        if (!readInto(bytes.data(), bytes.size(), header.sh_offset))
            return damaged();
        return bytes;
    };

    Elf64_Ehdr elf{};
    if (!readInto(&elf, sizeof(elf), 0) || std::memcmp(elf.e_ident, ELFMAG, SELFMAG) != 0 ||
        elf.e_machine != EM_X86_64 || elf.e_shentsize != sizeof(Elf64_Shdr) || elf.e_shstrndx >= elf.e_shnum)
        return damaged();
    std::vector<Elf64_Shdr> headers(elf.e_shnum);
    if (!readInto(headers.data(), headers.size() * sizeof(Elf64_Shdr), elf.e_shoff))
        return damaged();
    const std::string names = LN_TRY(readSection(headers[elf.e_shstrndx]));
    for (const Elf64_Shdr& header : headers)
        if (TextAt(names, header.sh_name) == section)
            return readSection(header);
    return std::string();
}

Result<std::vector<std::string>> ReadLibraryNeeds(const std::string& path)
{
    const std::string entries = LN_TRY(ReadLibrarySection(path, ".dynamic"));
    const std::string texts = LN_TRY(ReadLibrarySection(path, ".dynstr"));
    std::vector<std::string> needs;
    for (std::size_t at = 0; at + sizeof(Elf64_Dyn) <= entries.size(); at += sizeof(Elf64_Dyn))
    {
        Elf64_Dyn entry{};
        std::memcpy(&entry, entries.data() + at, sizeof(entry));
        if (entry.d_tag == DT_NEEDED)
            needs.emplace_back(TextAt(texts, entry.d_un.d_val));
    }
    return needs;
}

Result<void*> LoadLibrary(const std::string& path)
{
    if (void* library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL))
        return library;
    return Failure("{}", dlerror());
}

void* FindSymbol(void* library, const std::string& name)
{
    return dlsym(library, name.c_str());
}

void UnloadLibrary(void* library)
{
    dlclose(library);
}

std::vector<std::string> ListLoadedLibraries()
{
    std::vector<std::string> paths;
    dl_iterate_phdr(
        [](dl_phdr_info* library, std::size_t, void* list) {
            static_cast<std::vector<std::string>*>(list)->emplace_back(library->dlpi_name);
            return 0;
        },
        &paths);
    return paths;
}
}
