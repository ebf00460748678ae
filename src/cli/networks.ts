import type { NetworkInterfaceInfo } from 'node:os';
import { sortedBy } from '../core/tasks/random';

/** The adapters of VPNs, containers and virtual machines, by the names that Linux, macOS and Windows give them. */
const VIRTUAL_NAME =
  /^(br-|bridge|cni|docker|ham|ipsec|lxc|lxd|podman|ppp|tap|tun|utun|vboxnet|veth|virbr|vmnet|wg|zt)|vpn|virtual|vmware|tailscale|wireguard|zerotier|anyconnect|hyper-v/i;
/** No hardware address at all, or one of VirtualBox, VMware, Hyper-V or Docker. Windows hides these behind "Ethernet 2". */
const VIRTUAL_HARDWARE = /^(00:00:00:00:00:00|0a:00:27|00:50:56:c0|00:15:5d|02:42|00:ff)/i;

const PRIVATE = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./;

/** This computer's addresses, the likeliest to be on the room's network first. */
export function roomAddresses(adapters: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  const all = Object.entries(adapters).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address, mac }) => {
        const isVirtual = VIRTUAL_NAME.test(name) || VIRTUAL_HARDWARE.test(mac);
        const isUnassigned = address.startsWith('169.254.');
        return {
          address,
          doubt: 4 * Number(isUnassigned) + 2 * Number(isVirtual) + Number(!PRIVATE.test(address)),
        };
      }),
  );
  return sortedBy(all, ({ doubt }) => doubt).map(({ address }) => address);
}
