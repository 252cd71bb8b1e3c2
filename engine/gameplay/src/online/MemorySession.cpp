#include <lantern/core/MainThreadQueue.h>
#include <lantern/gameplay/MemorySession.h>
#include <lantern/transport/Network.h>

#include <mutex>

namespace lantern
{
namespace
{
struct NoticeBoard
{
    struct Notice
    {
        LifetimeId session;
        const net::Network* network;
        SessionListing listing;
    };

    void TakeDown(LifetimeId session)
    {
        std::erase_if(notices, [&](const Notice& each) { return each.session == session || !each.session.IsAlive(); });
    }

    std::mutex mutex;
    std::vector<Notice> notices;
};

NoticeBoard& GetNoticeBoard()
{
    static NoticeBoard board;
    return board;
}
}

void MemorySession::Advertise(const SessionListing& listing)
{
    NoticeBoard& board = GetNoticeBoard();
    const std::scoped_lock lock(board.mutex);
    board.TakeDown(GetLifetime());
    SessionListing& posted =
        board.notices.emplace_back(GetLifetime(), &GetServices().Get<net::Network>(), listing).listing;
    if (posted.address.starts_with("0.0.0.0:"))
        posted.address.replace(0, posted.address.find(':'), "127.0.0.1");
}

void MemorySession::StopAdvertising()
{
    const std::scoped_lock lock(GetNoticeBoard().mutex);
    GetNoticeBoard().TakeDown(GetLifetime());
}

void MemorySession::StartSearch(std::function<void(std::vector<SessionListing>)> onFound)
{
    std::vector<SessionListing> found;
    const std::scoped_lock lock(GetNoticeBoard().mutex);
    for (const NoticeBoard::Notice& notice : GetNoticeBoard().notices)
        if (notice.network == &GetServices().Get<net::Network>() && notice.session.IsAlive())
            found.push_back(notice.listing);
    GetServices().Get<MainThreadQueue>().Post(GetLifetime(), [found, onFound = std::move(onFound)] { onFound(found); });
}
}
