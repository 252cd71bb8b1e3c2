apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: arena
spec:
  replicas: 2
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 7777
          protocol: UDP
      health:
        initialDelaySeconds: 15
        periodSeconds: 5
        failureThreshold: 3
      lists:
        players:
          capacity: 32 # MaxPlayers and MaxSpectators together.
      template:
        metadata:
          annotations:
            prometheus.io/scrape: "true"
            prometheus.io/port: "9100"
        spec:
          securityContext:
            fsGroup: 10001
          containers:
            - name: arena
              image: arena-server:0.1.0 # Name it as your cluster pulls it.
              args:
                - --workers=1
                - --set=Server.HttpPort=9100
                - --set=Server.HttpBind=0.0.0.0
                - --set=Net.Lan.Advertise=false
              resources:
                requests: {cpu: 250m, memory: 128Mi}
                limits: {memory: 512Mi}
              securityContext:
                runAsNonRoot: true
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: {drop: [ALL]}
              volumeMounts:
                - {name: saved, mountPath: /saved}
          volumes:
            - name: saved
              emptyDir: {}
---
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: arena
spec:
  fleetName: arena
  policy:
    type: Buffer # Keeps two servers Ready beyond those that are Allocated.
    buffer:
      bufferSize: 2
      minReplicas: 2
      maxReplicas: 20
