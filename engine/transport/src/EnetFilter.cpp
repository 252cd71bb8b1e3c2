#include "src/EnetFilter.h"

#include <enet/enet.h>

namespace lantern::net::transport
{
namespace
{
/// The size of the command at the start, or 0 if it is not allowed.
std::size_t MeasureEnetCommand(Bytes commands, bool hasTime, std::uint16_t lastChunkDelivered)
{
    const auto header = ReadStart<ENetProtocolCommandHeader>(commands);
    if (!header)
        return 0;
    constexpr int NeedsAnswer = ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE;
    constexpr int ControlChannel = 0xFF;
    switch (header->command)
    {
    case ENET_PROTOCOL_COMMAND_ACKNOWLEDGE:
        return header->channelID == 0 || header->channelID == ControlChannel ? sizeof(ENetProtocolAcknowledge) : 0;
    case ENET_PROTOCOL_COMMAND_PING | NeedsAnswer:
        return hasTime && header->channelID == ControlChannel ? sizeof(ENetProtocolPing) : 0;
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE | NeedsAnswer: {
        const auto chunk = ReadStart<ENetProtocolSendReliable>(commands);
        const std::size_t size = chunk ? std::byteswap(chunk->dataLength) : 0;
        const auto ahead =
            static_cast<std::int16_t>(std::byteswap(header->reliableSequenceNumber) - lastChunkDelivered);
        const bool isFit = hasTime && header->channelID == 0 && size > 0 && size <= MaxChunkSize &&
                           std::cmp_less_equal(ahead, MaxChunksAhead);
        return isFit ? sizeof(ENetProtocolSendReliable) + size : 0;
    }
    default: return 0;
    }
}
}

bool IsFitForEnet(Bytes datagram, std::uint16_t lastChunkDelivered)
{
    const auto start = ReadStart<std::uint16_t>(datagram);
    const bool hasTime = start && std::byteswap(*start) == ENET_PROTOCOL_HEADER_FLAG_SENT_TIME;
    const std::size_t headerSize = hasTime ? sizeof(ENetProtocolHeader) : offsetof(ENetProtocolHeader, sentTime);
    if ((!hasTime && start != 0) || datagram.size() <= headerSize)
        return false;
    Bytes commands = datagram.subspan(headerSize);
    for (int count = 0; count < ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS && !commands.empty(); ++count)
    {
        const std::size_t size = MeasureEnetCommand(commands, hasTime, lastChunkDelivered);
        if (size == 0 || size > commands.size())
            return false;
        commands = commands.subspan(size);
    }
    return commands.empty();
}
}
