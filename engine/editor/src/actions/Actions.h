#pragma once

#include "src/Session.h"

/// All that the menus do. Those that ask only open a dialog.
namespace lantern::editor
{
class Viewport;

void AddFileActions(Session& session);
void AddEditActions(Session& session);
void AddViewActions(Session& session, Viewport& viewport);
void AddPlayActions(Session& session);
void AddEditorCommands(Session& session);

/// Null if there is none.
[[nodiscard]] const Action* FindAction(const Session& session, std::string_view path);
[[nodiscard]] inline bool IsEnabled(const Action& action)
{
    return !action.isEnabled || action.isEnabled();
}
/// Fails if there is none, or it is not enabled.
[[nodiscard]] Result<> RunAction(Session& session, std::string_view path);
void RunActionLater(Session& session, std::string path);
void DrawMenuItem(Session& session, const Action& action);
/// Like "Ctrl+S", or empty.
[[nodiscard]] std::string DescribeShortcut(const Action& action);

[[nodiscard]] EDITOR_API Result<> CreateInContent(Session& session, const std::string& path, const Json& json);
[[nodiscard]] EDITOR_API Result<> ImportIntoContent(Session& session, const std::string& file);
[[nodiscard]] EDITOR_API Result<> MoveInContent(Session& session, const std::string& from, const std::string& to);
[[nodiscard]] Result<> AddSublevel(Session& session, const std::string& map);
/// The content path that a person means by what they typed, which may lack its folder and its extension.
[[nodiscard]] std::string CompletePath(const Session& session, std::string_view typed, std::string_view extension);
/// Fails if a tab has that path, or a Blueprint there would take another's name. It may take those of `movedFrom`.
[[nodiscard]] Result<> CheckNewPath(const Session& session, const std::string& path, const std::string& movedFrom = {});

void AskForNewSublevel(Session& session);
void AskWhereToMove(Session& session, const std::string& path);
void AskBeforeDeleting(Session& session, const std::string& path);
void AskBeforeClosing(Session& session, OpenFile& file);
/// Vetoes the exit while there is unsaved work that the user has not given up.
void AskBeforeExit(Session& session, ExitRequest& request);
void OfferAutosaves(Session& session);
}
