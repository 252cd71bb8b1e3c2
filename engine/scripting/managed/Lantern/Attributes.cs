namespace Lantern;

/// <summary>Before a partial property, whose value the engine then holds: maps set it, saves keep it, and a reload leaves it.</summary>
[AttributeUsage(AttributeTargets.Property)]
public sealed class PropertyAttribute : Attribute
{
    /// <summary>The editor shows it.</summary>
    public bool Edit { get; set; }

    /// <summary>It is never saved or loaded.</summary>
    public bool Transient { get; set; }

    /// <summary>It keeps no object from being collected.</summary>
    public bool Weak { get; set; }

    /// <summary>The least that a file or the editor may set.</summary>
    public double Min { get; set; } = double.NegativeInfinity;

    /// <summary>The most that a file or the editor may set.</summary>
    public double Max { get; set; } = double.PositiveInfinity;
}

/// <summary>Which clients hear of a replicated property.</summary>
public enum NetCondition
{
    /// <summary>All that have its actor.</summary>
    Always,

    /// <summary>All, but only when its actor reaches them.</summary>
    InitialOnly,

    /// <summary>The one that owns its actor.</summary>
    OwnerOnly,

    /// <summary>All but that one.</summary>
    SkipOwner,
}

/// <summary>Before a partial property of an actor or component, which the server then sends to its clients.</summary>
[AttributeUsage(AttributeTargets.Property)]
public sealed class ReplicatedAttribute : Attribute
{
    /// <summary>A method that runs on every machine: after BeginPlay, and at the end of a stage in which the value changed.</summary>
    public string? OnChange { get; set; }

    /// <summary>Which clients get it.</summary>
    public NetCondition Condition { get; set; }

    /// <summary>Its floats are sent as multiples of this; zero is exact.</summary>
    public double Step { get; set; }
}

/// <summary>Before a method that can then be called by name, as from a UI document.</summary>
[AttributeUsage(AttributeTargets.Method)]
public sealed class FunctionAttribute : Attribute;

/// <summary>Before <c>partial void Name(...);</c>. Calling it runs <c>OnName</c> on the machines that it is for.</summary>
[AttributeUsage(AttributeTargets.Method)]
public abstract class RemoteAttribute : Attribute
{
    private protected RemoteAttribute()
    {
    }

    /// <summary>It may be lost, or arrive out of order.</summary>
    public bool Unreliable { get; set; }
}

/// <summary>Runs on the server, when it or the client that owns the actor calls it.</summary>
public sealed class ServerAttribute : RemoteAttribute;

/// <summary>Runs on the machine of the actor's owner, when the server calls it.</summary>
public sealed class ClientAttribute : RemoteAttribute;

/// <summary>Runs on the server and each client that has the actor, when the server calls it.</summary>
public sealed class MulticastAttribute : RemoteAttribute;

/// <summary>The parts of a frame, in order.</summary>
public enum TickStage : byte
{
    /// <summary>After input and packets.</summary>
    FrameStart,

    /// <summary>Only in a paused world.</summary>
    Paused,

    /// <summary>Where Tick runs by default.</summary>
    PrePhysics,

    /// <summary>Once before each physics step.</summary>
    Fixed,

    /// <summary>While a step may be running.</summary>
    DuringPhysics,

    /// <summary>Before the timers.</summary>
    PostPhysics,

    /// <summary>Before the cameras.</summary>
    FrameEnd,
}

/// <summary>Says when an override of Tick or FixedTick runs, or makes any other <c>void Name(float dt)</c> a tick.</summary>
[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class TickAttribute : Attribute
{
    /// <summary>In the stage of the tick that it overrides, or else PrePhysics.</summary>
    public TickAttribute()
    {
    }

    /// <summary>In that stage.</summary>
    public TickAttribute(TickStage stage) => Stage = stage;

    /// <summary>Null if none was given.</summary>
    public TickStage? Stage { get; }

    /// <summary>From 0 to 255; lower runs first. By default that of the tick that it overrides, or else 128.</summary>
    public int Priority { get; set; } = -1;

    /// <summary>Seconds between runs; 0 is every frame.</summary>
    public float Interval { get; set; } = -1;

    /// <summary>The ticks that it waits for, like "Class" or "Class.Method".</summary>
    public string[] After { get; set; } = [];

    /// <summary>It goes on during a pause.</summary>
    public bool WhilePaused { get; set; }

    /// <summary>It waits for SetTickEnabled.</summary>
    public bool StartDisabled { get; set; }
}

/// <summary>A name that a class or property had before, so that files which use it go on loading.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Property, AllowMultiple = true, Inherited = false)]
public sealed class FormerlyAttribute(string name) : Attribute
{
    /// <summary>The old name.</summary>
    public string Name { get; } = name;
}
