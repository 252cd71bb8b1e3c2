namespace Fireflies;

/// <summary>Drifts about its home until it is caught. The Blueprint BlueFirefly is a rarer kind.</summary>
public partial class Firefly : Actor
{
    private readonly MeshComponent mesh;
    private readonly PointLightComponent light;
    private Vector3 goal;

    public Firefly()
    {
        BodyComponent body = AddComponent<BodyComponent>("Body");
        body.SetSphere(0.1F);
        body.Motion = BodyMotion.Kinematic;
        body.SetTrigger(true);
        mesh = AddComponent<MeshComponent>("Mesh");
        mesh.Model = "/Engine/Shapes/Sphere";
        mesh.Scale = new Vector3(0.14F);
        mesh.Glow = 6;
        light = AddComponent<PointLightComponent>("Light");
        light.Intensity = 4;
        light.Range = 4;
        Net = Net with { Relevancy = Relevancy.Everyone };
    }

    [Property(Edit = true, Min = 1)]
    public partial int Points { get; set; } = 1;

    /// <summary>In metres a second.</summary>
    [Property(Edit = true, Min = 0)]
    public partial float Speed { get; set; } = 0.8F;

    [Property(Edit = true)]
    public partial Color Tint { get; set; } = new(1, 0.75F, 0.15F);

    public override void OnConstruction() => mesh.Color = light.Color = Tint;

    public override void BeginPlay()
    {
        goal = GetLocation();
        SetTickEnabled(HasAuthority());
    }

    public override void Tick(float dt)
    {
        Vector3 way = goal - GetLocation();
        if (way.Length() > Speed * dt)
            SetLocation(GetLocation() + (Vector3.Normalize(way) * Speed * dt));
        else if (GetOwner() is Swarm home)
            goal = home.PickPlace();
    }
}
