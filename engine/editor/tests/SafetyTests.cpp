#include "EditorFixture.h"

namespace lantern::editor
{
struct WorkInEditor : EditorTest
{
    void RemoveSun()
    {
        Edit([](Editing& editing) { return editing.Remove({"Sun"}); });
    }
    /// Until the editor has looked at the disk.
    void Wait() { Frames(50, 0.25F); }
    [[nodiscard]] std::vector<std::string> ListAutosaves() const
    {
        return ListFilesBelow(folder / "Saved/Editor/Autosaves");
    }
};

TEST_F(WorkInEditor, ClosingAsksFirst)
{
    Start();
    RemoveSun();
    Do("File/Quit");
    Click("Dialog.Cancel");
    Do("File/Close");
    Press(Key::Escape);
    ASSERT_FALSE(hasExited);
    EXPECT_TRUE(GetFile().IsDirty());

    GetEngine().RequestExit();
    Frames();
    Click("Dialog.Save all");
    EXPECT_TRUE(hasExited);
    EXPECT_FALSE(folder.Read(MapFile).contains("Sun"));
    application.reset();
    EXPECT_THAT(ListAutosaves(), testing::IsEmpty());
}

TEST_F(WorkInEditor, WhatIsGivenUpIsNotOfferedAgain)
{
    Start();
    RemoveSun();
    Do("File/Quit");
    Click("Dialog.Don't save");
    EXPECT_TRUE(hasExited);
    application.reset();
    EXPECT_EQ(folder.Read(MapFile), HandWrittenMap);
    EXPECT_THAT(ListAutosaves(), testing::IsEmpty());
}

TEST_F(WorkInEditor, AnAutosaveIsOfferedAfterACrash)
{
    GTEST_FLAG_SET(death_test_style, "fast");
    EXPECT_DEATH(
        {
            Start({"--set=Editor.AutosaveSeconds=1"});
            RemoveSun();
            Wait();
            Must(GetEngine().GetConsole().Execute("debug.crash"));
        },
        "");
    Start();
    EXPECT_NE(Describe("Sun"), "nothing");
    Click("Dialog.Restore");
    EXPECT_EQ(Describe("Sun"), "nothing");
    EXPECT_EQ(folder.Read(MapFile), HandWrittenMap);
    Do("File/Save");
    EXPECT_THAT(folder.Read(MapFile),
                testing::AllOf(testing::HasSubstr("// The yard"), testing::Not(testing::HasSubstr("Sun"))));
    EXPECT_THAT(ListAutosaves(), testing::IsEmpty());
}

TEST_F(WorkInEditor, PreferencesAndAnAutosaveOfTheFirstVersionOpen)
{
    const std::string samples = LN_SOURCE_DIR "/tests/fixtures/v1/User/Editor";
    for (const std::string& name : ListFilesBelow(samples))
        folder.Write("Saved/Editor/" + name, Must(ReadFile(JoinPath(samples, name), SIZE_MAX)));
    Start();
    const EditorPreferences& preferences = GetSession().preferences;
    EXPECT_EQ(preferences.playMode, PlayMode::ListenServer);
    EXPECT_EQ(preferences.docks.at("Log"), Dock::Right);
    EXPECT_EQ(preferences.snapSteps, Vec3(0.5F, 15, 0.25F));
    EXPECT_THAT(GetFile().camera->location, IsAt(Vec3(1, 2, 3)));
    Click("Dialog.Restore");
    EXPECT_NE(Describe("Rescued"), "nothing");
}

TEST_F(WorkInEditor, AFileThatChangesOnDiskIsFollowedOrAskedAbout)
{
    Start();
    folder.Write(MapFile, R"({"Actors": {"Sun": {"Class": "Sun"}, "Theirs": {"Class": "Fence"}}})");
    Wait();
    EXPECT_TRUE(GetActor("Theirs").IsA<Fence>());

    RemoveSun();
    const std::string theirs = R"({"Actors": {"Later": {"Class": "Fence"}}})";
    folder.Write(MapFile, theirs);
    EXPECT_FALSE(GetSession().Save(GetFile()));
    EXPECT_EQ(folder.Read(MapFile), theirs);
    Click("Dialog.Keep mine");
    Do("File/Save");
    EXPECT_EQ(folder.Read(MapFile), R"({"Actors": {"Theirs": {"Class": "Fence"}}})");
    EXPECT_EQ(folder.Read("Saved/Editor/Replaced/" + ListFolder(folder / "Saved/Editor/Replaced").at(0)), theirs);

    Do("Edit/Undo");
    folder.Write(MapFile, theirs);
    Wait();
    Click("Dialog.Load theirs");
    EXPECT_TRUE(GetActor("Later").IsA<Fence>());

    Must(RemovePath(folder / MapFile));
    Wait();
    EXPECT_TRUE(GetFile().IsDirty());
    Do("File/Save");
    EXPECT_EQ(folder.Read(MapFile), theirs);
}

TEST_F(WorkInEditor, AFileOfANewerVersionIsLeftUntouched)
{
    const std::string newer = R"({"FormatVersion": 99})";
    folder.Write("Content/Newer.lmap", newer);
    Start();
    EXPECT_THAT(Refusal(GetSession().Open("/Game/Newer.lmap")), testing::HasSubstr("Newer.lmap"));
    RemoveSun();
    folder.Write(MapFile, newer);
    Wait();
    Click("Dialog.Keep mine");
    EXPECT_THAT(GetSession().dialogs.front().error, testing::HasSubstr("newer version"));
    EXPECT_FALSE(GetSession().Save(GetFile()));
    EXPECT_EQ(folder.Read(MapFile), newer);
}

TEST_F(WorkInEditor, SavingAsTakesNoOtherTabsPlaceAndMayKeepItsOwn)
{
    folder.Write("Content/Other.lmap", "{}");
    Start();
    Must(GetSession().Open("/Game/Other.lmap"));
    Must(GetSession().Open(MapPath));
    Must(RemovePath(folder / "Content"));
    Wait();
    Do("File/Save as");
    Answer("/Game/Other");
    EXPECT_THAT(GetSession().dialogs.front().error, testing::HasSubstr("is open in a tab"));
    Answer(MapPath);
    EXPECT_EQ(folder.Read(MapFile), HandWrittenMap);
    EXPECT_EQ(GetSession().GetFiles().size(), 2);

    RemoveSun();
    Do("File/Save as");
    Answer("/Game/Night");
    EXPECT_EQ(GetFile().GetPath(), "/Game/Night.lmap");
    EXPECT_FALSE(folder.Read("Content/Night.lmap").contains("Sun") || GetSession().FindFile(MapPath));
    EXPECT_EQ(folder.Read(MapFile), HandWrittenMap);
}

TEST_F(WorkInEditor, AnUntouchedFileThatGoesAndComesBackIsNotUnsaved)
{
    Start();
    for (const std::string_view text : {HandWrittenMap, std::string_view(R"({"Actors": {"New": {"Class": "Fence"}}})")})
    {
        Must(RemovePath(folder / MapFile));
        Wait();
        folder.Write(MapFile, text);
        Wait();
        EXPECT_TRUE(GetSession().dialogs.empty() && !GetFile().IsDirty());
        EXPECT_EQ(GetDocument().ToBytes(), text);
    }
    EXPECT_THAT(ListAutosaves(), testing::IsEmpty());
}

TEST_F(WorkInEditor, AnAutosaveThatFailsIsTriedAgainAndLosesNoLeftover)
{
    Start();
    RemoveSun();
    const std::string first = "Saved/Editor/Autosaves/1/Yard.lmap.1.json";
    Must(CreateFolders(folder / first));
    EXPECT_FALSE(GetSession().Autosave());
    Must(RemovePath(folder / first));
    EXPECT_TRUE(GetSession().Autosave());
    const std::string copy = folder.Read(first);
    EXPECT_EQ(GetAt(ParseLiteral(copy), {"Text"}).AsString(), GetDocument().ToBytes());

    // As the second of two editors would have left it.
    application.reset();
    Must(RemovePath(folder / first));
    const std::string leftover = folder.Write("Saved/Editor/Autosaves/2/Yard.lmap.1.json", copy);
    Start();
    Must(CreateFolders(folder / first));
    Click("Dialog.Restore");
    EXPECT_EQ(Describe("Sun"), "nothing");
    EXPECT_TRUE(IsFile(leftover));
}

TEST_F(WorkInEditor, ATabThatCannotBeOpenedAgainIsReported)
{
    folder.Write("Content/Other.lmap", "{}");
    Start();
    Must(GetSession().Open("/Game/Other.lmap"));
    application.reset();
    folder.Write("Content/Other.lmap", "<<<<<<< ours");
    const Complaints complaints;
    Start();
    EXPECT_THAT(complaints.text, testing::HasSubstr("Other.lmap:1"));
}

TEST_F(WorkInEditor, ASublevelThatIsOnlyShownFollowsTheDisk)
{
    folder.Write(MapFile, R"({"Sublevels": ["/Game/Part"]})");
    folder.Write("Content/Part.lmap", "{}");
    Start();
    folder.Write("Content/Part.lmap", R"({"Actors": {"Rail": {"Class": "Fence"}}})");
    Wait();
    EXPECT_NE(GetSession().stage.GetWorld()->FindActor<Fence>(), nullptr);
    Must(RemovePath(folder / "Content/Part.lmap"));
    Wait();
    EXPECT_EQ(GetSession().stage.GetWorld()->FindActor<Fence>(), nullptr);
}
}
