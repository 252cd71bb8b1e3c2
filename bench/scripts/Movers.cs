// The C# side of the script benchmark: the work of Movers.h, and of godot/mover.gd.

public abstract partial class ScriptMover : Actor
{
    protected Vector3 Position;
    protected readonly Vector3 Velocity = new(1, 2, 3);

    [Function]
    public Vector3 GetPosition() => Position;
}

public abstract class ScriptMarker : Actor
{
    protected readonly Vector3 Velocity = new(1, 2, 3);

    protected ScriptMarker() => AddComponent<SceneComponent>("Root");
}

public abstract partial class ScriptHolder : Actor
{
    [Property] public partial Vector3 Position { get; set; }
    [Property] public partial Vector3 Velocity { get; set; } = new(1, 2, 3);

    [Function]
    public Vector3 GetPosition() => Position;
}

// Eight classes of each kind, every one with a Tick of its own.
public sealed class ScriptMover0 : ScriptMover { public override void Tick(float dt) => Position += Velocity * dt; }
public sealed class ScriptMover1 : ScriptMover { public override void Tick(float dt) => Position += Velocity * dt; }
public sealed class ScriptMover2 : ScriptMover { public override void Tick(float dt) => Position += Velocity * dt; }
public sealed class ScriptMover3 : ScriptMover { public override void Tick(float dt) => Position += Velocity * dt; }
public sealed class ScriptMover4 : ScriptMover { public override void Tick(float dt) => Position += Velocity * dt; }
public sealed class ScriptMover5 : ScriptMover { public override void Tick(float dt) => Position += Velocity * dt; }
public sealed class ScriptMover6 : ScriptMover { public override void Tick(float dt) => Position += Velocity * dt; }
public sealed class ScriptMover7 : ScriptMover { public override void Tick(float dt) => Position += Velocity * dt; }
public sealed class ScriptHolder0 : ScriptHolder { public override void Tick(float dt) => Position += Velocity * dt; }
public sealed class ScriptHolder1 : ScriptHolder { public override void Tick(float dt) => Position += Velocity * dt; }
public sealed class ScriptHolder2 : ScriptHolder { public override void Tick(float dt) => Position += Velocity * dt; }
public sealed class ScriptHolder3 : ScriptHolder { public override void Tick(float dt) => Position += Velocity * dt; }
public sealed class ScriptHolder4 : ScriptHolder { public override void Tick(float dt) => Position += Velocity * dt; }
public sealed class ScriptHolder5 : ScriptHolder { public override void Tick(float dt) => Position += Velocity * dt; }
public sealed class ScriptHolder6 : ScriptHolder { public override void Tick(float dt) => Position += Velocity * dt; }
public sealed class ScriptHolder7 : ScriptHolder { public override void Tick(float dt) => Position += Velocity * dt; }
public sealed class ScriptMarker0 : ScriptMarker { public override void Tick(float dt) => SetLocation(GetLocation() + (Velocity * dt)); }
public sealed class ScriptMarker1 : ScriptMarker { public override void Tick(float dt) => SetLocation(GetLocation() + (Velocity * dt)); }
public sealed class ScriptMarker2 : ScriptMarker { public override void Tick(float dt) => SetLocation(GetLocation() + (Velocity * dt)); }
public sealed class ScriptMarker3 : ScriptMarker { public override void Tick(float dt) => SetLocation(GetLocation() + (Velocity * dt)); }
public sealed class ScriptMarker4 : ScriptMarker { public override void Tick(float dt) => SetLocation(GetLocation() + (Velocity * dt)); }
public sealed class ScriptMarker5 : ScriptMarker { public override void Tick(float dt) => SetLocation(GetLocation() + (Velocity * dt)); }
public sealed class ScriptMarker6 : ScriptMarker { public override void Tick(float dt) => SetLocation(GetLocation() + (Velocity * dt)); }
public sealed class ScriptMarker7 : ScriptMarker { public override void Tick(float dt) => SetLocation(GetLocation() + (Velocity * dt)); }
