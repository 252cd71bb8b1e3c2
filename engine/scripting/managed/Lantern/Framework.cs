using Lantern.Interop;

namespace Lantern;

public partial class Actor
{
    /// <summary>The first scene component becomes the root, and later ones hang from it. The name must be new within the actor.</summary>
    public T AddComponent<T>(Name name) where T : ActorComponent => AddComponent<T>(typeof(T), name);

    /// <summary>The same for a class that is chosen at run time.</summary>
    public T AddComponent<T>(SubclassOf<T> type, Name name) where T : ActorComponent =>
        Replay.IsRunning && FindComponent(name) is T known ? known : Replay.NoteNew((T)GameLibrary.AddComponent(this, type, name));

    /// <summary>The first of that class.</summary>
    public T? FindComponent<T>() where T : ActorComponent => (T?)FindComponent((Class)typeof(T));

    /// <summary>In the order that they were added.</summary>
    public IReadOnlyList<T> FindComponents<T>() where T : ActorComponent => [.. GameLibrary.FindComponents(this, typeof(T)).Cast<T>()];
}

public unsafe partial class World
{
    /// <summary>Takes a new actor as far through the lifecycle as the world has come. Null if it destroyed itself on the way, or the world is ending.</summary>
    public T? SpawnActor<T>(Transform? transform = null, Actor? owner = null) where T : Actor => SpawnActor<T>(typeof(T), transform, owner);

    /// <summary>The same for a class that is chosen at run time.</summary>
    public T? SpawnActor<T>(SubclassOf<T> type, Transform? transform = null, Actor? owner = null) where T : Actor =>
        (T?)GameLibrary.SpawnActor(this, type, transform ?? new Transform(), owner, false);

    /// <summary>Stops after the constructor, so that properties can be set before FinishSpawning.</summary>
    public T? SpawnActorDeferred<T>(Transform? transform = null, Actor? owner = null) where T : Actor =>
        SpawnActorDeferred<T>(typeof(T), transform, owner);

    /// <summary>The same for a class that is chosen at run time.</summary>
    public T? SpawnActorDeferred<T>(SubclassOf<T> type, Transform? transform = null, Actor? owner = null) where T : Actor =>
        (T?)GameLibrary.SpawnActor(this, type, transform ?? new Transform(), owner, true);

    /// <summary>Those of a class and its subclasses.</summary>
    public IReadOnlyList<T> FindActors<T>() where T : Actor => [.. GameLibrary.FindActors(this, typeof(T)).Cast<T>()];

    /// <summary>The first of them, if any. It looks at every actor of that class.</summary>
    public T? FindActor<T>() where T : Actor => FindActors<T>() is [var first, ..] ? first : null;

    /// <summary>The nearest hit on the way.</summary>
    public SceneHit? Raycast(Vector3 from, Vector3 to, SceneFilter? filter = null) =>
        GameLibrary.Raycast(this, from, to, filter ?? new SceneFilter());

    /// <summary>The nearest hit on a sphere's way.</summary>
    public SceneHit? SweepSphere(float radius, Vector3 from, Vector3 to, SceneFilter? filter = null) =>
        GameLibrary.SweepSphere(this, radius, from, to, filter ?? new SceneFilter());

    /// <summary>Each body once, in the same order on every run.</summary>
    public IReadOnlyList<BodyComponent> FindOverlapsInSphere(float radius, Vector3 center, SceneFilter? filter = null) =>
        GameLibrary.FindOverlapsInSphere(this, radius, center, filter ?? new SceneFilter());

    /// <summary>From the world's own seeded numbers, so that a run can be repeated.</summary>
    public float RandomBetween(float low, float high) => GameLibrary.GetRandomBetween(this, low, high);

    /// <summary>The same, from 0 up to but not including the count.</summary>
    public int RandomBelow(int count) => GameLibrary.GetRandomBelow(this, count);

    /// <summary>Gives a tick to what is no actor or component, such as a subsystem, for as long as it lives.</summary>
    public void AddTickable(EngineObject owner, Action<float> tick)
    {
        ArgumentNullException.ThrowIfNull(tick);
        RequireAlive();
        owner.RequireAlive();
        int slot = Callbacks.Add(owner, tick, static handler => ((Action<float>)handler)(Wire.Read<float>()));
        Native.Check(Native.Api.AddTickable(Native.Host, Id, owner.Id, slot), this);
    }
}

public partial class PlayerController
{
    /// <summary>Nothing is ever down for a player who is not at this machine.</summary>
    public PlayerInput GetInput() => new(this);
}

/// <summary>One player's actions, axes and keys. What happened since the last frame holds for this frame.</summary>
public readonly struct PlayerInput(PlayerController player)
{
    /// <summary>An action is down while any of its keys is.</summary>
    public bool IsDown(Name action) => GameLibrary.IsActionDown(player, action);

    /// <summary>Since the last frame, or in FixedTick the last step.</summary>
    public bool WasPressed(Name action) => GameLibrary.WasActionPressed(player, action);

    /// <summary>Since the last frame, or in FixedTick the last step.</summary>
    public bool WasReleased(Name action) => GameLibrary.WasActionReleased(player, action);

    /// <summary>Also true for the one frame of a short tap.</summary>
    public bool IsDown(Key key) => GameLibrary.IsKeyDown(player, key);

    /// <summary>Since the last frame, or in FixedTick the last step.</summary>
    public bool WasPressed(Key key) => GameLibrary.WasKeyPressed(player, key);

    /// <summary>Since the last frame, or in FixedTick the last step.</summary>
    public bool WasReleased(Key key) => GameLibrary.WasKeyReleased(player, key);

    /// <summary>Where keys and sticks hold an axis.</summary>
    public Vector2 GetAxis2D(Name axis) => GameLibrary.GetAxis2D(player, axis);

    /// <summary>The same for an axis with one direction.</summary>
    public float GetAxis(Name axis) => GetAxis2D(axis).X;

    /// <summary>How far it moved, for looking and zooming.</summary>
    public Vector2 GetAxisDelta(Name axis) => GameLibrary.GetAxisDelta(player, axis);

    /// <summary>In pixels; Y grows downwards.</summary>
    public Vector2 GetMouseDelta() => GameLibrary.GetMouseDelta(player);

    /// <summary>Throws an EngineException if there is no such context.</summary>
    public void SetContextActive(Name context, bool isActive) => GameLibrary.SetInputContextActive(player, context, isActive);
}

public partial class SaveSlots
{
    /// <summary>A new object, which only a [Property] keeps. Throws an EngineException on an empty slot.</summary>
    public T Load<T>(string slot) where T : SaveGame => (T)Load(slot, typeof(T), false)!;

    /// <summary>The same, but an empty slot gives a T with its defaults.</summary>
    public T LoadOrCreate<T>(string slot) where T : SaveGame => (T)Load(slot, typeof(T), true)!;
}

public partial record struct ActionEvent
{
    /// <summary>Whether that action has just begun.</summary>
    public readonly bool IsPressOf(Name name) => IsPress && Action == name;
}

public partial record struct Url
{
    /// <summary>Keys ignore letter case, and the last one given counts. A key without a value gives empty text.</summary>
    public readonly string? FindOption(string key) =>
        Options.LastOrDefault(each => key.Equals(each.First, StringComparison.OrdinalIgnoreCase)).Second;
}
