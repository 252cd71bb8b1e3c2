namespace Fireflies;

/// <summary>What each player and bot controls. Content/Input/Catcher.linput gives its actions their keys.</summary>
public sealed partial class Catcher : Character
{
    private double nextSwingTime;

    public Catcher()
    {
        InputContext = "Catcher";
        GetMesh().Model = "/Engine/Models/Figure";
        GetMesh().StateMachine = "/Engine/Animation/Figure";
        SpringArmComponent arm = AddComponent<SpringArmComponent>("Arm");
        arm.PivotOffset = Space.Up * 0.6F;
        arm.ArmRotation = Space.RotationFromDegrees(-10, 0, 0);
        AddComponent<CameraComponent>("Camera").AttachTo(arm);
    }

    /// <summary>Of its net, in metres.</summary>
    [Property(Edit = true, Min = 0.1)]
    public partial float Reach { get; set; } = 1.6F;

    [Replicated(OnChange = nameof(ShowColor))]
    private partial Color Suit { get; set; }

    /// <summary>The server decides what it catches.</summary>
    [Server]
    public partial void Swing();

    public override void PossessedBy(Controller controller)
    {
        if (HasAuthority())
            Suit = controller is Bot ? new Color(0.25F, 0.5F, 1) : new Color(1, 0.45F, 0.15F);
    }

    public override void OnAction(ActionEvent @event)
    {
        if (@event.IsPressOf("Jump"))
            Jump();
        else if (@event.IsPressOf("Swing"))
            Swing();
    }

    public override void Tick(float dt)
    {
        if (GetController() is not PlayerController player || player.GetLocalPlayer() is null)
            return;
        PlayerInput input = player.GetInput();
        Vector2 look = input.GetAxisDelta("Look");
        player.Turn(-look.X, look.Y);
        Vector3 right = Vector3.Transform(Space.Right, player.GetControlRotation());
        Vector2 move = input.GetAxis2D("Move");
        SetMoveInput((right * move.X) + (Vector3.Cross(Space.Up, right) * move.Y));
    }

    private void ShowColor() => GetMesh().Color = Suit;

    private void OnSwing()
    {
        World world = GetWorld();
        if (world.GetTime() < nextSwingTime || GetPlayerState() is not { } player)
            return;
        nextSwingTime = world.GetTime() + 0.4;
        Flash();
        foreach (BodyComponent body in world.FindOverlapsInSphere(Reach, GetLocation(), new SceneFilter { IncludesTriggers = true }))
        {
            if (body.GetOwner() is not Firefly firefly)
                continue;
            GetGameMode<FirefliesMode>()?.Award(player, firefly.Points);
            firefly.Destroy();
        }
    }

    [Multicast(Unreliable = true)]
    private partial void Flash();

    private async void OnFlash()
    {
        GetMesh().Glow = 1.5F;
        await Delay(0.15);
        GetMesh().Glow = 0;
    }
}
