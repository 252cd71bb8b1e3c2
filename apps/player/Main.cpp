#include <lantern/engine/Application.h>

int main(int count, char** arguments)
{
    return lantern::RunMain(std::vector<std::string>(arguments + 1, arguments + count));
}
