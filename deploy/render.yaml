services:
  - type: worker
    name: invisible-hand
    plan: starter
    runtime: docker
    disk:
      name: data
      mountPath: /data
      sizeGB: 1
    envVars:
      - key: DISCORD_TOKEN
        sync: false
