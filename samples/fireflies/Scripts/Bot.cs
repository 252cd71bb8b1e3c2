namespace Fireflies;

/// <summary>Runs at the nearest firefly.</summary>
public sealed class Bot : AIController
{
    public Bot()
    {
        WantsPlayerState = true;
        FindsPaths = false;
    }

    [Tick(Interval = 0.6F)]
    public override void Tick(float dt)
    {
        if (GetPawn() is not Catcher catcher)
            return;
        float MeasureWay(Actor target) => Vector3.Distance(target.GetLocation(), catcher.GetLocation());
        if (GetWorld().FindActors<Firefly>().MinBy(MeasureWay) is not { } nearest)
            return;
        if (MeasureWay(nearest) < catcher.Reach)
            catcher.Swing();
        else
            MoveToActor(nearest);
    }
}
