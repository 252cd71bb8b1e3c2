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
}
