namespace Fireflies;

/// <summary>Keeps a number of fireflies around itself.</summary>
public sealed partial class Swarm : Actor
{
    private readonly List<Firefly> members = [];

    public Swarm() => AddComponent<SceneComponent>("Root");

    [Property(Edit = true)]
    public partial SubclassOf<Firefly> FireflyClass { get; set; } = typeof(Firefly);

    [Property(Edit = true, Min = 0, Max = 100)]
    public partial int Count { get; set; } = 5;

    /// <summary>How far they stray along each level axis, in metres.</summary>
    [Property(Edit = true, Min = 0)]
    public partial float Radius { get; set; } = 9;

    public override void BeginPlay()
    {
        if (!HasAuthority())
            return;
        for (int made = 0; made < Count; ++made)
            Refill();
        SetTimer(1.5, Refill, repeats: true);
    }

    public Vector3 PickPlace()
    {
        World world = GetWorld();
        return GetLocation() + new Vector3(world.RandomBetween(-Radius, Radius), world.RandomBetween(-0.4F, 0.6F), world.RandomBetween(-Radius, Radius));
    }

    private void Refill()
    {
        members.RemoveAll(each => !each.IsAlive);
        if (members.Count < Count && GetWorld().SpawnActor(FireflyClass, new Transform(PickPlace()), this) is { } firefly)
            members.Add(firefly);
    }
}
