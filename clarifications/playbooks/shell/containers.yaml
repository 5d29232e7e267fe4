- slug: kubernetes-pods
  title: List Kubernetes pods
  description: Runs kubectl get pods.
  domain: shell
  examples: ["(list|show|check|status|running) pods [cluster]", "kubernetes pods"]
  questions:
    - &namespace
      {id: namespace, header: Namespace, question: "In which namespace?", question_type: text, ask: never,
       detect: ["namespace {name}", "{name} namespace"]}
  result:
    explanation: Lists the pods and their state.
    variants:
      - {shells: &every [bash, zsh, fish, powershell, cmd], text: "kubectl get pods{% if namespace %} -n {{ namespace }}{% endif %}"}

- slug: kubernetes-cluster
  title: Check the connection to a Kubernetes cluster
  description: Runs kubectl cluster-info.
  domain: shell
  examples: ["kubernetes (cluster|connection|status)"]
  result:
    explanation: Shows whether kubectl reaches the cluster, and at which address.
    variants: [{shells: *every, text: kubectl cluster-info}]

- slug: kubernetes-context
  title: Show which Kubernetes cluster kubectl uses
  description: Runs kubectl config current-context.
  domain: shell
  examples: ["kubernetes context [current]"]
  result:
    explanation: Prints the current context.
    variants: [{shells: *every, text: kubectl config current-context}]

- slug: kubernetes-nodes
  title: List Kubernetes nodes
  description: Runs kubectl get nodes.
  domain: shell
  examples: ["kubernetes nodes [cluster|status]"]
  result:
    explanation: Lists the cluster's machines and whether each is ready.
    variants: [{shells: *every, text: kubectl get nodes}]

- slug: docker-containers
  title: List running Docker containers
  domain: shell
  examples: ["docker (containers|ps) [running]", "running containers"]
  result:
    explanation: Lists running containers. Add -a for stopped ones too.
    variants: [{shells: *every, text: docker ps}]

- slug: docker-images
  title: List Docker images
  domain: shell
  examples: ["docker images [local]"]
  result:
    explanation: Lists the images on this machine.
    variants: [{shells: *every, text: docker images}]

- slug: docker-logs
  title: Show a Docker container's logs
  domain: shell
  examples: ["(docker|container) logs"]
  questions:
    - {id: container, header: Container, question: "Which container?", question_type: text,
       reason: Give its name or ID., detect: ["container [named] {name}", "(of|for|from) {name} container"]}
  result:
    explanation: Prints what {{ container }} has logged.
    variants: [{shells: *every, text: "docker logs {{ container }}"}]
